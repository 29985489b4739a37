#pragma once

#include <limits>

#include "pong/physics/geometry.hpp"

namespace pong {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// Motion under constant acceleration: a parabola, or a straight line. Following it exactly, and not in
/// small steps, is what keeps the energy constant under gravity.
struct Path {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;

    constexpr Vec2 position_at(double time) const {
        return position + (velocity + acceleration * (time / 2)) * time;
    }
    constexpr Vec2 velocity_at(double time) const { return velocity + acceleration * time; }

    /// A box around the first `time` seconds. A parabola strays from its chord by at most a·t²/8.
    Box bounds(double time) const {
        const Vec2 bulge = Vec2{std::abs(acceleration.x), std::abs(acceleration.y)} * (time * time / 8);
        return grown(box_between(position, position_at(time)), bulge);
    }
};

/// When a gap of `gap + speed·t + acceleration·t²/2` next shrinks to zero, or `never`.
/// Of the two ways to write the root, each branch takes the one that subtracts no near-equal numbers.
inline double closing_time(double gap, double speed, double acceleration) {
    const double discriminant = speed * speed - 2 * acceleration * gap;
    if (discriminant < 0) return never;
    if (speed < 0) return gap < 0 ? never : 2 * gap / (std::sqrt(discriminant) - speed);
    return acceleration < 0 ? (speed + std::sqrt(discriminant)) / -acceleration : never;
}

}  // namespace pong
