#pragma once

#include "ui/features/online/going_online.hpp"
#include "ui/kit/column.hpp"

// What comes before the first game, but for the host's `InviteView`.
namespace pong {

/// The call to a host or a relay, and then getting ready.
void show_lobby(Page& page, const Rendezvous& meeting, const Picture& court_picture, AppState& app);

/// The court's picture, name and description. It refers to both, and so is for this frame only.
Fill court_shown(const Court& court, const Picture& picture);

/// What a player agrees to by getting ready: any assists, and the lack of a code.
void show_terms(Column& column, const Peer& peer);

Button ready_button(Peer& peer);

}  // namespace pong
