#pragma once

#include "pong/game/match.hpp"

// The one place that changes a returned ball's speed, from the prize, the rally, the slam and the gear.
namespace pong {

inline constexpr double fast_shot_factor = 1.35;

/// The speed of the slowest ball that the court puts in play, before any `spread`.
double slowest_start(const Court& court);

/// The factor by which slams and a prize have raised this ball's speed.
double extra_speed(const Court& court, const Ball& ball);

/// Straight after the physics: sets the speed of each ball that was struck or met a disc, and reports the
/// slams.
void set_return_speeds(const Court& court, Match& match, Events& events);

}  // namespace pong
