#pragma once

#include "pong/game/match.hpp"

// The slam and the curve, for a court that has `SlamRules`.
namespace pong {

inline constexpr double slam_window = 0.12;  ///< seconds from the start of a push to the contact, at most
inline constexpr int least_slam_push = 50;
inline constexpr int most_slams = 6;  ///< in a row; further ones keep the ball's speed

/// The input with a full push towards the rival.
Input with_lunge(Input input, const Paddle& paddle);

/// Before the physics: notes the pushes that begin, and slows a paddle whose push has come to nothing.
void follow_lunges(const SlamRules& rules, Match& match, const Inputs& inputs, Events& events);

/// After the rules: speeds up or calms each ball that was struck, and gives it the paddle's spin.
void apply_slams(const SlamRules& rules, Match& match, Events& events);

}  // namespace pong
