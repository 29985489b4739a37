#pragma once

#include "physics/flight.hpp"

namespace pong {

/// Between two surfaces that close in, a soft ball can bounce without end in a finite time, and the end is
/// that it stops where it fits no further. This gives the velocity that takes it there with no more bounces,
/// or nothing if the flight, which has just bounced at `hit`, is not caught like that.
std::optional<Vec2> velocity_in_wedge(const World& world, const Hit& hit, const Flight& flight);

}  // namespace pong
