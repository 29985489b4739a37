#pragma once

#include <string_view>

#include "net/peer.hpp"
#include "paint/canvas.hpp"
#include "ui/app_state.hpp"

// What is drawn over an online game.
namespace pong {

inline constexpr Box ending_button_row{{370, 470}, {910, 524}};

/// The count, a pause or the wait for a silent peer, if the game is held up by one.
void draw_hold_up(Canvas& canvas, const Peer& peer, const World& world, const AppState& app);

/// The panel behind the Esc menu. It hides the banner, and so it tells of a silent peer itself.
void draw_menu_panel(Canvas& canvas, const PeerStatus& status);

/// Why the meeting has ended, on a panel with room for `ending_button_row`.
void draw_meeting_end(Canvas& canvas, const PeerStatus& status, std::string_view note);

}  // namespace pong
