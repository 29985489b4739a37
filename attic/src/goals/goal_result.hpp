#pragma once

#include "ui/play/live_game.hpp"
#include "ui/play/result.hpp"
#include "ui/play/series.hpp"

namespace pong {

/// Adds the medal, what the next one needs, and the choices to retry and to go on with the tour.
void tell_goal(Result& result, const LiveGame& game, const Series& series);

}  // namespace pong
