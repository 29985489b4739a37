#include "storage/links/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "storage/courts/court_file.hpp"
#include "storage/courts/own_courts.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/languages/tr.hpp"
#include "storage/links/packing.hpp"
#include "storage/profile/player_name.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr EnumTable<LinkKind, std::string_view> link_marks{{"#court=", "#replay="}};
constexpr int largest_figure = 1'000'000'000;

/// What follows the data, as in `&seed=7`.
using LinkParts = std::map<std::string, std::string_view>;

/// Anything else ends a link, such as the bracket or the full stop of a sentence around it.
bool is_in_link(char c) {
    return is_ascii_letter_or_digit(c) || std::string_view("-_&=%+").find(c) != std::string_view::npos ||
           static_cast<unsigned char>(c) > 127;  // a browser may show a name's letters as they are
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text)
        encoded += is_ascii_letter_or_digit(c) ? std::string(1, c)
                                               : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    return encoded;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '%') {
            decoded += text[at] == '+' ? ' ' : text[at];
            continue;
        }
        const auto byte = whole_number_in<unsigned char>(text.substr(at + 1, 2), 16);
        if (!byte || at + 2 >= text.size()) refuse_as_cut_short();
        decoded += static_cast<char>(*byte);
        at += 2;
    }
    return decoded;
}

std::int64_t number_in_link(std::string_view text, std::int64_t low, std::int64_t high) {
    const auto value = whole_number_in<std::int64_t>(text);
    if (!value || *value < low || *value > high) refuse_as_cut_short();
    return *value;
}

/// `text` is empty, or starts with an ampersand.
LinkParts read_link_parts(std::string_view text) {
    LinkParts parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(1, text.find('&', 1) - 1);
        const std::size_t equals = part.find('=');
        if (equals == std::string_view::npos) refuse_as_cut_short();
        parts.emplace(ascii_lower_case(part.substr(0, equals)), part.substr(equals + 1));
        text.remove_prefix(1 + part.size());
    }
    return parts;
}

/// A part that we do not know is passed over, as some sites add their own to every link.
std::optional<Challenge> read_challenge(LinkParts parts) {
    if (!parts.contains("seed") && !parts.contains("beat") && !parts.contains("by")) return std::nullopt;
    if (parts["by"].empty()) refuse_as_cut_short();
    Challenge challenge{
        .seed = number_in_link(parts["seed"], 0, largest_seed),
        .figure = static_cast<int>(number_in_link(parts["beat"], -largest_figure, largest_figure)),
        .name = clean_name(percent_decoded(parts["by"])),
        .is_assisted = ascii_lower_case(parts["assist"]) == "on"};
    if (!parts.contains("against")) return challenge;
    for (const PlayerKind level : levels) {
        challenge.opponent = level;
        if (ascii_lower_case(parts["against"]) == player_kind_names[level]) return challenge;
    }
    refuse_as_cut_short();
}

Link read_after_mark(LinkKind kind, std::string_view text) {
    const std::string_view data{text.begin(), std::ranges::find_if(text, [](char c) {
                                    return !is_ascii_letter_or_digit(c) && c != '-' && c != '_';
                                })};
    if (kind == LinkKind::replay) return {kind, unpacked(data, most_replay_megabytes)};
    const std::string_view rest = text.substr(std::min(text.find('&'), text.size()));
    return {kind, unpacked(data, most_court_megabytes), read_challenge(read_link_parts(rest))};
}

/// Where the link that starts this text may end: with its first line or, if a mail program has wrapped it and
/// perhaps quoted it, with the last full line or the shorter one after that.
std::vector<std::string> unwrappings(std::string_view text) {
    const auto take_line = [&text] {
        const std::string_view line{text.begin(), std::ranges::find_if_not(text, is_in_link)};
        const std::size_t next = std::min(text.find_first_not_of(" \t\r\n>", line.size()), text.size());
        const bool ends_paragraph = std::ranges::count(text.substr(0, next), '\n') > 1;
        text.remove_prefix(ends_paragraph ? text.size() : next);
        return line;
    };
    const std::string first(take_line());
    std::string_view line = take_line();
    if (line.empty()) return {first};
    std::string full = first;
    for (const std::size_t width = line.size(); line.size() == width; line = take_line()) full += line;
    return {first, full + std::string(line), full};
}

/// The name comes last, so that a link which has lost any other part is seen to be cut.
std::string challenge_text(const Challenge& challenge) {
    std::string text = fmt::format("&seed={}&beat={}", challenge.seed, challenge.figure);
    if (challenge.opponent != PlayerKind::normal)
        text += fmt::format("&against={}", player_kind_names[challenge.opponent]);
    if (challenge.is_assisted) text += "&assist=on";
    return text + "&by=" + percent_encoded(challenge.name.empty() ? " " : challenge.name);
}

/// The ends, the edits, and as many others as keep the gaps within their limit.
std::vector<Checkpoint> needed_checkpoints(std::vector<Checkpoint> all) {
    std::vector<Checkpoint> needed;
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (place == 0 || place + 1 == all.size() || all[place].is_edit ||
            all[place + 1].tick() - needed.back().tick() > longest_checkpoint_gap)
            needed.push_back(std::move(all[place]));
    }
    return needed;
}

/// A link that another program made has no checksum, so a mistyped one may unpack to nonsense.
[[noreturn]] void refuse_what_it_holds(const BadInput& error) {
    throw BadInput(tr("This link is damaged, or is from a newer Pong. {reason}", {{"reason", error.what()}}));
}

}  // namespace

/// A court with no `name` goes by its file's, which a link would lose.
Link link_to(const Court& court) {
    if (Field::parse(court.source, court.name)["name"]) return {LinkKind::court, court.source};
    return {LinkKind::court,
            fmt::format("name = {}\n{}", toml_string(court.name), without_byte_order_mark(court.source))};
}

std::string link_text(const Link& link, std::string_view page_address) {
    return fmt::format("{}{}{}{}", page_address, link_marks[link.kind], packed(link.text),
                       link.challenge ? challenge_text(*link.challenge) : "");
}

std::optional<std::string> replay_link_text(Replay replay, std::string_view page_address) {
    constexpr std::size_t most_rows_to_try = 20'000;  // more would take too long for a frame
    replay.checkpoints = needed_checkpoints(std::move(replay.checkpoints));
    std::size_t rows = replay.inputs[Player::one].size() + replay.inputs[Player::two].size();
    for (const Checkpoint& checkpoint : replay.checkpoints) rows += 30 + checkpoint.match.world.balls.size();
    if (rows > most_rows_to_try) return std::nullopt;
    std::string text = link_text({LinkKind::replay, replay_text(replay)}, page_address);
    if (text.size() > most_chat_characters) return std::nullopt;
    return text;
}

bool has_link(std::string_view text) {
    const std::string lower = ascii_lower_case(text);
    return std::ranges::any_of(link_marks,
                               [&](std::string_view mark) { return lower.find(mark) != std::string::npos; });
}

Link read_link(std::string_view text) {
    const std::string lower = ascii_lower_case(text);
    const bool is_court = lower.find(link_marks[LinkKind::court]) < lower.find(link_marks[LinkKind::replay]);
    const LinkKind kind = is_court ? LinkKind::court : LinkKind::replay;
    const std::size_t start = lower.find(link_marks[kind]);
    if (start == std::string::npos) refuse_as_cut_short();
    text.remove_prefix(start + link_marks[kind].size());

    // A link with text on the next line looks like a wrapped one, so each way to read it is tried.
    const std::vector<std::string> readings = unwrappings(text);
    for (const std::string& reading : std::span(readings).first(readings.size() - 1)) {
        try {
            return read_after_mark(kind, reading);
        } catch (const BadInput&) {
            continue;
        }
    }
    return read_after_mark(kind, readings.back());
}

Court court_in(const Link& link, std::span<const std::string> overrides) {
    if (link.kind != LinkKind::court)
        throw BadInput("this link is to a replay, not a court. Watch it with: pong replay LINK");
    try {
        return parse_court(link.text, "Linked court", overrides);
    } catch (const BadInput& error) {
        if (!overrides.empty()) throw;  // the mistake may be in one of those
        refuse_what_it_holds(error);
    }
}

Replay replay_in(const Link& link) {
    if (link.kind != LinkKind::replay)
        throw BadInput("this link is to a court, not a replay. Play it with: pong play LINK");
    try {
        return parse_replay(link.text, "Linked replay");
    } catch (const BadInput& error) {
        refuse_what_it_holds(error);
    }
}

}  // namespace pong
