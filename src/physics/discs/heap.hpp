#pragma once

#include <span>

#include "physics/flight.hpp"

namespace pong {

/// A disc that is rising or falling faster than this is in flight, whatever it touches.
inline bool can_rest(const World& world, const Ball& ball) {
    return std::abs(ball.velocity.y) < 16 * resting_speed(world);
}

/// A disc that lies on another is pushed all the time, and not in separate collisions. This finds the
/// velocities with which such discs stay out of each other for a tick, and holds them to those.
void support_heaps(const World& world, std::span<Flight> flights);

}  // namespace pong
