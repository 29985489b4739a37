#pragma once

#include "storage/links/link.hpp"
#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

// Sending a court, a challenge or a replay as a link, and opening one.
namespace pong {

/// The address of the page that the game is running in, if it is. Links start with it when there is no other.
struct OwnPage {
    std::string address;
};

/// Shows the link to a court, which is made from its `source`.
std::shared_ptr<Screen> screen_for_sharing(const Court& court, AppState& app);

/// Offers a game's court and its replay, and a challenge once there is a figure to beat. Where the
/// result has its own button to answer a challenge, this one edits the court instead.
Button share_button(const std::shared_ptr<RecordedGame>& game, AppState& app);

/// For a game that is being watched. It offers the replay first.
Button share_replay_button(const std::shared_ptr<RecordedGame>& game, AppState& app);

/// Shows a court that came in a link, to be played as `setup` says, kept or edited.
std::shared_ptr<Screen> screen_for_linked_court(const Setup& setup, const std::optional<Challenge>& challenge,
                                                AppState& app);

/// Opens whatever a link holds. Throws `BadInput`.
std::shared_ptr<Screen> screen_for_shared(const Link& link, AppState& app);

}  // namespace pong
