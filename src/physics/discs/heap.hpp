#pragma once

#include <span>

#include "physics/flight.hpp"

namespace pong {

/// A disc that is rising or falling faster than this is in flight, whatever it touches.
inline bool can_rest(const World& world, const Ball& ball) {
    return std::abs(ball.velocity.y) < 16 * resting_speed(world);
}

/// After a knock, a disc is free of what held it. One that may rest keeps its speed up or down for the tick.
inline void let_go(const World& world, Flight& flight, bool may_rest) {
    flight.held = {};
    flight.slide.reset();
    if (may_rest && can_rest(world, flight.ball)) flight.held[Axis::y] = flight.ball.velocity.y;
}

/// A disc that lies on another is pushed all the time, and not in separate collisions. This finds the
/// velocities with which such discs stay out of each other for a tick, and holds them to those.
void support_heaps(const World& world, std::span<Flight> flights);

/// Discs pack where bounces lose energy. With no gravity, it must be their own collisions that lose it.
inline bool can_pack(const World& world) {
    return world.gravity > 0 ? !has_elastic_discs(world) : world.collisions.value().restitution < 1;
}

/// Inelastic discs that are pressed together can meet without end in a finite time, and the end is that they
/// move as one. This goes straight there, for one disc and all that a chain of touching discs joins to it.
void pack_heap(const World& world, std::span<Flight> flights, std::size_t disc);

}  // namespace pong
