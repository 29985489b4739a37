#pragma once

#include <string>

#include "pong/game/match.hpp"
#include "storage/profile/records.hpp"

// A goal in words. Each court here must have one.
namespace pong {

/// "Gold", or "No medal".
std::string medal_label(Medal medal);

/// "Clear every brick".
std::string describe_task(const Court& court);

/// What a medal asks: "Concede 3 or fewer", or the task if it asks no more than that.
std::string describe_limit(const Court& court, Medal medal);

/// A figure in the goal's measure: "8 returns", "1 life lost".
std::string describe_figure(const Court& court, int figure);

/// How far the task has got: "12 bricks left", "3 of 5 points".
std::string describe_progress(const Court& court, const Match& match);

/// The best medal that can still be won, and by what margin: "Gold: 14 s left".
std::string describe_reach(const Court& court, const Match& match);

/// "3 lives".
std::string describe_lives(int lives);

/// "Against Hard · 3 lives", or as much of that as the goal sets. A rival goes by no level.
std::string describe_terms(const Court& court);

/// "Your best: Silver, 8 returns", or nothing without a medal.
std::string describe_best(const Court& court, const Record& record);

/// Why a game that has ended won no medal, or else what the next one needs. Nothing after a gold.
std::string describe_shortfall(const Court& court, const Match& match);

}  // namespace pong
