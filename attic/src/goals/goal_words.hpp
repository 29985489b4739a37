#pragma once

#include <string>

#include "pong/game/match.hpp"
#include "storage/profile/records.hpp"

// A goal in words. Each court here must have one.
namespace pong {

/// "1 life", "3 lives".
std::string counted(int count, std::string_view one, std::string_view many);

/// "Clear every brick".
std::string describe_task(const Court& court);

/// What a medal asks besides the task: "in 8 returns".
std::string describe_limit(const Court& court, Medal medal);

/// A figure in the goal's measure: "8 returns", "1 life lost".
std::string describe_figure(const Court& court, int figure);

/// How far the task has got: "12 bricks left", "3 of 5 points".
std::string describe_progress(const Court& court, const Match& match);

/// "Against Hard · 3 lives", or as much of that as the goal sets.
std::string describe_terms(const Court& court);

/// "Your best: 8 returns", or nothing without a medal.
std::string describe_best(const Court& court, const Record& record);

/// Why a game that has ended did not do its task.
std::string describe_failure(const Court& court, const Match& match);

/// The most that a medal allows, if it has a limit.
std::optional<int> limit_of(const Goal& goal, Medal medal);

}  // namespace pong
