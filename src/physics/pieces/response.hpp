#pragma once

#include "physics/sweep.hpp"

namespace pong {

/// The bounce off a surface at any angle, which may be moving. With n its normal and u its velocity,
///
///     v′ = v − (1 + e)·((v − u)·n)·n
///
/// A bumper adds its kick along n.
Ball bounce_off_piece(const World& world, const Hit& hit, Ball ball, double restitution);

/// The ball just inside the box that it has reached, so that it does not seem to be entering any more.
Ball into_portal(const World& world, const Barrier& portal, Ball ball);

/// The ball as it comes out of a portal's other box.
Ball through_portal(const World& world, const Barrier& portal, Ball ball);

}  // namespace pong
