#pragma once

#include "pong/game/match.hpp"

namespace pong {

/// Sets up the first serve, or starts the rally at once if the court has a ball in flight.
void begin_game(const Court& court, Match& match);

/// Reads a tick's contacts: counts returns, speeds the ball up, scores, serves and ends the game.
void apply_rules(const Court& court, Match& match, Events& events);

}  // namespace pong
