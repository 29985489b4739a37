#pragma once

#include "ui/match/live_game.hpp"
#include "ui/result/result.hpp"
#include "ui/result/series.hpp"

namespace pong {

/// Adds the medal, what the next one needs, and the choices to retry and to go on with the tour.
void tell_goal(Result& result, const LiveGame& game, const Series& series);

}  // namespace pong
