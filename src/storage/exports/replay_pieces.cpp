#include "storage/exports/replay_pieces.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "storage/files.hpp"

namespace pong {
namespace {

constexpr std::size_t piece_bytes = 100'000;

/// Goes through a file from its start, and takes pieces out of it.
class PieceCutter {
public:
    explicit PieceCutter(std::string_view text) : text_(text) {}

    /// Each piece ends just before a `boundary`, and all lie between `from` and `to`.
    std::vector<ReplayPiece> cut(std::size_t from, std::size_t to, std::string_view boundary,
                                 const std::string& opening = "", const std::string& closing = "") {
        std::vector<ReplayPiece> pieces;
        if (from < done_ || from >= to) return pieces;
        rest_ += advance_to(from);
        for (std::size_t end = 0; (end = text_.find(boundary, done_ + piece_bytes)) < to;) {
            const std::size_t lines_before = lines_;
            pieces.push_back({advance_to(end), lines_before, opening, closing});
            rest_.append(lines_ - lines_before, '\n');
        }
        return pieces;
    }

    std::string rest() const { return rest_ + std::string(text_.substr(done_)); }

private:
    std::string_view advance_to(std::size_t end) {
        const std::string_view passed = text_.substr(done_, end - done_);
        lines_ += static_cast<std::size_t>(std::ranges::count(passed, '\n'));
        done_ = end;
        return passed;
    }

    std::string_view text_;
    std::string rest_;
    std::size_t done_ = 0;
    std::size_t lines_ = 0;
};

}  // namespace

ReplayPieces split_replay(std::string_view text) {
    ReplayPieces pieces;
    PieceCutter cutter(text);
    const std::size_t inputs = text.rfind("\n[inputs]");
    for (const Player player : both_players) {
        const std::string_view key = player == Player::one ? "p1" : "p2";
        const std::string heading = fmt::format("\n{} = [", key);
        const std::size_t start = text.find(heading, inputs);
        if (start == std::string_view::npos) continue;
        const std::size_t from = start + heading.size();
        const std::size_t to = text.find("\n]", from);
        if (to < text.find_first_not_of("0123456789-,[] \r\n", from))
            pieces.inputs[player] = cutter.cut(from, to, "\n[", fmt::format("inputs.{} = [", key), "\n]");
    }
    constexpr std::string_view heading = "\n[[checkpoint]]";
    pieces.checkpoints = cutter.cut(text.find(heading, inputs), text.size(), heading, "", "\n");
    pieces.rest = cutter.rest();
    return pieces;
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
