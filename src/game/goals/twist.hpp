#pragma once

#include "pong/game/match.hpp"

// What changes halfway through a task. It follows from the match alone, so a replay needs nothing more.
namespace pong {

/// The points, returns or bricks that player 1 still needs to be halfway. The court must have a goal.
int steps_to_halfway(const Court& court, const Match& match);

/// The court's twist, once it has happened.
std::optional<Twist> twist_in_force(const Court& court, const Match& match);

/// What the twist adds to a paddle's length. It may be negative.
double length_from_twist(const Court& court, const Match& match, Player player);

/// Call it at the end of each tick, with whether the twist was in force at its start.
void apply_twist(const Court& court, Match& match, const Events& events, bool was_in_force);

}  // namespace pong
