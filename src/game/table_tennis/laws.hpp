#pragma once

#include "pong/game/match.hpp"

// The laws of table tennis, and the simpler ones of practice against a wall.
namespace pong {

/// Who serves at this score: two points each, and one each once both are a point from winning.
Player server(const TableTennisRules& rules, const Match& match);

/// The ball of the first serve.
Ball first_ball(const TableTennisRules& rules, const Court& court, Match& match);
Ball first_ball(const PracticeRules& rules, const Court& court, Match& match);

/// A tick of the wait: the last ball dies away, and the next is held on the server's racket.
void hold_serve(const TableTennisRules& rules, Match& match);

/// Puts `match.next_serve` in play.
void serve(const TableTennisRules& rules, const Court& court, Match& match);
void serve(const PracticeRules& rules, const Court& court, Match& match);

void referee(const TableTennisRules& rules, const Court& court, Match& match, Events& events);
void referee(const PracticeRules& rules, const Court& court, Match& match, Events& events);

}  // namespace pong
