#pragma once

#include "game/computer/tactics.hpp"

namespace pong {

/// The tactics that a court's goal gives to this paddle, or null if it has no habit.
const Tactics* habit_tactics(const Court& court, const Match& match, const Paddle& paddle);

}  // namespace pong
