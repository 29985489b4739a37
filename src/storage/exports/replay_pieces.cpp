#include "storage/exports/replay_pieces.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "storage/files.hpp"

namespace pong {
namespace {

using Holds = ReplayPiece::Holds;

constexpr std::size_t piece_bytes = 40'000;
constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view checkpoint_heading = "\n[[checkpoint]]";

/// Whether this can only be numbers in lists, so that a line which starts with a bracket starts a row.
bool is_only_rows(std::string_view text) {
    return std::ranges::all_of(std::string_view("=#\"'{"),
                               [&](char sign) { return text.find(sign) == nowhere; });
}

/// Goes through a file from its start, and takes pieces out of it.
class PieceCutter {
public:
    explicit PieceCutter(std::string_view text) : text_(text) {}

    void cut_inputs(std::size_t table, std::string_view heading, Holds holds, std::string_view opening) {
        const std::size_t start = text_.find(heading, table);
        if (start == nowhere || start < done_) return;
        const std::size_t from = start + heading.size();
        const std::size_t to = text_.find("\n]", from);
        if (to == nowhere || !is_only_rows(text_.substr(from, to - from))) return;
        pieces_.rest += advance_to(from);
        cut_rows(to, holds, opening);
    }

    /// Small ones go several to a piece, and one that holds a crowd is cut between its balls.
    void cut_checkpoints(std::size_t start) {
        if (start == nowhere || start < done_) return;
        pieces_.rest += advance_to(start);
        for (std::size_t next = 0; start != nowhere; start = next) {
            next = text_.find(checkpoint_heading, start + 1);
            const std::size_t end = next != nowhere ? next : text_.find("\n[end]", start);
            if (end == nowhere) return;
            if (end - start > 2 * piece_bytes && cut_crowd(start, end)) continue;
            if (next != nowhere && end - done_ > piece_bytes) cut(end, Holds::checkpoints, "", "\n");
        }
    }

    ReplayPieces finish() {
        pieces_.rest += text_.substr(done_);
        return std::move(pieces_);
    }

private:
    /// Says whether the checkpoint ends with its balls, as it must for this.
    bool cut_crowd(std::size_t start, std::size_t end) {
        constexpr std::string_view heading = "\nballs = [";
        const std::string_view before_end = text_.substr(0, end);
        const std::size_t list = before_end.find(heading, start);
        if (list == nowhere) return false;
        const std::size_t from = list + heading.size();
        const std::size_t to = before_end.find("\n]", from);
        if (to == nowhere || before_end.find_first_not_of("\r\n", to + 2) != nowhere ||
            !is_only_rows(before_end.substr(from)))
            return false;
        cut(from, Holds::checkpoints, "", "]");
        cut_rows(to, Holds::more_balls, "balls = [");
        cut(end, Holds::more_balls, "balls = [", "\n");
        return true;
    }

    /// Leaves the last of them, which are less than a piece.
    void cut_rows(std::size_t to, Holds holds, std::string_view opening) {
        for (std::size_t end = 0; (end = text_.find("\n[", done_ + piece_bytes)) < to;)
            cut(end, holds, opening, "\n]");
    }

    void cut(std::size_t end, Holds holds, std::string_view opening, std::string_view closing) {
        const std::size_t lines_before = lines_;
        pieces_.all.push_back({holds, advance_to(end), lines_before, opening, closing});
        pieces_.rest.append(lines_ - lines_before, '\n');
    }

    std::string_view advance_to(std::size_t end) {
        const std::string_view passed = text_.substr(done_, end - done_);
        for (std::size_t at = 0; (at = passed.find('\n', at)) != nowhere; ++at) ++lines_;
        done_ = end;
        return passed;
    }

    std::string_view text_;
    ReplayPieces pieces_;
    std::size_t done_ = 0;
    std::size_t lines_ = 0;
};

}  // namespace

ReplayPieces split_replay(std::string_view text) {
    // The last, since a court's words could hold the same. Looking forward is many times quicker than
    // `rfind`.
    std::size_t inputs = nowhere;
    for (std::size_t at = 0; (at = text.find("\n[inputs]", at)) != nowhere; ++at) inputs = at;
    PieceCutter cutter(text);
    cutter.cut_inputs(inputs, "\np1 = [", Holds::p1_inputs, "inputs.p1 = [");
    cutter.cut_inputs(inputs, "\np2 = [", Holds::p2_inputs, "inputs.p2 = [");
    cutter.cut_checkpoints(text.find(checkpoint_heading, inputs));
    return cutter.finish();
}

void read_piece(const ReplayPiece& piece, const std::string& origin,
                const std::function<void(const Field&)>& read) {
    const std::string document = fmt::format("{}{}{}", piece.opening, piece.text, piece.closing);
    try {
        read(Field::parse(document, origin));
    } catch (const BadInput&) {
        // Once more, so that the message has the line's number in the file.
        read(Field::parse(std::string(piece.lines_before, '\n') + document, origin));
        throw;
    }
}

}  // namespace pong
