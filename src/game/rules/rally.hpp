#pragma once

#include "pong/game/match.hpp"

// The parts that the different rules are made of.
namespace pong {

/// The ball of a contact, unless it has left the court since.
Ball* ball_of(World& world, const Contact& contact);

void count_return(Match& match, const Contact& strike);

/// Whether this player has the score that wins.
bool has_reached(const Target& target, const Match& match, Player player);

/// Adds a point, and ends the game if that reaches the target.
void award_point(const Target& target, Match& match, Player scorer);

/// When `match.last_action` is a long while ago, turns every ball a new way at the same speed.
/// If two turns have not helped, or the match has stalled, the balls are dead and taken out.
void break_loops(const Court& court, Match& match, Events& events);

}  // namespace pong
