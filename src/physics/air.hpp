#pragma once

#include "pong/physics/world.hpp"

namespace pong {

/// The constant acceleration that changes a ball's velocity over `seconds` as gravity, drag and lift would.
/// With it, flight through air is a chain of short parabolas, and the sweep needs to know nothing more.
inline Vec2 mean_acceleration(const World& world, const Ball& ball, double seconds) {
    // Drag and lift are capped at the rate where a step this long turns unstable. Real air is far below it.
    const double fastest = 0.5 / std::max(seconds, 1e-9);
    const double turning = std::clamp(world.air.lift * ball.spin, -fastest, fastest);
    const auto acceleration = [&](Vec2 v) {
        return Vec2{0, -world.gravity} - v * std::min(world.air.drag * length(v), fastest) +
               Vec2{-v.y, v.x} * turning;
    };
    // The classical Runge-Kutta average.
    const Vec2 first = acceleration(ball.velocity);
    const Vec2 second = acceleration(ball.velocity + first * (seconds / 2));
    const Vec2 third = acceleration(ball.velocity + second * (seconds / 2));
    const Vec2 fourth = acceleration(ball.velocity + third * seconds);
    return (first + (second + third) * 2 + fourth) / 6;
}

}  // namespace pong
