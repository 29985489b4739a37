#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/replay/replay.hpp"

// A court or a replay in one line of text, such as https://example.org/pong/#court=DATA.
namespace pong {

inline constexpr std::size_t most_chat_characters = 2000;  ///< chat programs cut a longer message

/// One game on a link's court, and how well its sender says that they did.
struct Challenge {
    std::int64_t seed = 0;
    int figure = 0;
    std::string name;
    PlayerKind opponent = PlayerKind::normal;  ///< a level, for a court that leaves the choice open
    bool is_assisted = false;

    bool operator==(const Challenge&) const = default;
};

enum class LinkKind { court, replay, count };

struct Link {
    LinkKind kind = LinkKind::court;
    std::string text;  ///< the file's
    std::optional<Challenge> challenge;
};

Link link_to(const Court& court);

/// With an empty address it is only the part from `#`.
std::string link_text(const Link& link, std::string_view page_address);

/// The link to a replay, which keeps only the checkpoints that it must. Nothing if that is over
/// `most_chat_characters`. Throws `BadInput` as `replay_text` does.
std::optional<std::string> replay_link_text(Replay replay, std::string_view page_address);

/// Whether there is a link anywhere in this text, even a broken one.
bool has_link(std::string_view text);

/// The first link in the text, even one that is wrapped over lines. It and the next two throw `BadInput`.
Link read_link(std::string_view text);
Court court_in(const Link& link, std::span<const std::string> overrides = {});
Replay replay_in(const Link& link);

}  // namespace pong
