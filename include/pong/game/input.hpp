#pragma once

#include "pong/physics/world.hpp"

namespace pong {

inline constexpr int full_push = 100;
inline constexpr int drop_grid = 10000;

/// Balls that a player adds, on a court that allows it.
struct Drop {
    int count = 0;
    int x = 0;  ///< 0 to `drop_grid` across the court
    int y = 0;

    bool operator==(const Drop&) const = default;
};

/// What one player does in one tick. People, the computer and replays all give one of these.
/// It is in whole numbers so that a replay can hold it exactly.
struct Input {
    int x = 0;  ///< -`full_push` to `full_push`: percent of the paddle's top speed, to the right
    int y = 0;  ///< the same, upward
    Drop drop;

    bool operator==(const Input&) const = default;
};

using Inputs = PerPlayer<Input>;

/// The input that brings a paddle's centre to `target` soonest, without overshooting.
Input steer_towards(const Paddle& paddle, Vec2 target);

}  // namespace pong
