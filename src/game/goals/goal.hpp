#pragma once

#include "pong/game/match.hpp"

// For a court that has a `Goal`.
namespace pong {

/// The returns, seconds or points conceded so far, whichever the medals are judged by.
int measure_of(const Court& court, const Match& match);

/// What doing the task with this figure earns.
Medal medal_for(const Goal& goal, int measure);

/// What this game has earned: nothing, until the task is done.
Medal medal_of(const Court& court, const Match& match);

/// After the rules: follows the task, serves again while there are lives, and ends the game.
void follow_goal(const Court& court, Match& match, const Events& events);

}  // namespace pong
