#pragma once

#include "ui/features/online/going_online.hpp"
#include "ui/kit/column.hpp"

namespace pong {

/// All that comes before the first game: the host's invitation, the guest's call, and getting ready.
void show_lobby(Page& page, const Rendezvous& meeting, const Picture& court_picture, AppState& app);

}  // namespace pong
