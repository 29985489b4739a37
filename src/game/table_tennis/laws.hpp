#pragma once

#include "pong/game/match.hpp"

// The laws of table tennis, and the simpler ones of practice against a wall.
namespace pong {

/// Who serves at this score: two points each, and one each once both are a point from winning.
Player server(const TableTennisRules& rules, const Match& match);

// Each is a `RuleSet`. In the wait, the last ball dies away and the next is held on the server's racket.
Ball first_ball(const TableTennisRules& rules, const Court& court, Match& match);
void hold_serve(const TableTennisRules& rules, Match& match);
void serve(const TableTennisRules& rules, const Court& court, Match& match);
void referee(const TableTennisRules& rules, const Court& court, Match& match, Events& events);

Ball first_ball(const PracticeRules& rules, const Court& court, Match& match);
inline void hold_serve(const PracticeRules& /*rules*/, Match& /*match*/) {}
void serve(const PracticeRules& rules, const Court& court, Match& match);
void referee(const PracticeRules& rules, const Court& court, Match& match, Events& events);

}  // namespace pong
