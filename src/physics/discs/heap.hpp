#pragma once

#include <span>

#include "physics/flight.hpp"

namespace pong {

/// A disc that lies on another is pushed all the time, and not in separate collisions. This finds the
/// velocities with which such discs stay out of each other for a tick, and holds them to those.
void support_heaps(const World& world, std::span<Flight> flights);

}  // namespace pong
