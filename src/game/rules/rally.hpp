#pragma once

#include "pong/game/match.hpp"

// The parts that the different rules are made of.
namespace pong {

/// The ball of a contact, unless it has left the court since.
Ball* ball_of(World& world, const Contact& contact);

void count_return(Match& match, const Contact& strike);

/// Makes the ball of a strike faster, after the tick in which it was struck.
void speed_up(const SpeedUp& rule, Match& match, const Contact& strike, std::optional<Boost>& boost);

/// A disc can leave a ball going straight up and down. One that is in gear keeps half the gear's speed
/// across.
void keep_crossing(const SpeedUp& rule, Match& match, const Contact& knock, std::optional<Boost>& boost);

/// Adds a point, and ends the game if that reaches the target.
void award_point(const Target& target, Match& match, Player scorer);

/// When `match.last_action` is a long while ago, turns every ball a new way at the same speed.
/// If two turns have not helped, or the match has stalled, the balls are dead and taken out.
void break_loops(const Court& court, Match& match, Events& events);

}  // namespace pong
