#pragma once

#include "pong/physics/world.hpp"

namespace pong {

/// The bounce. A surface can push only along its normal, so the part of the velocity that heads into it
/// is flipped and the other part is left alone: vy for a floor or ceiling, vx for a side wall.
///
/// `normal` points out of the surface, each component -1, 0 or 1. A corner has two, and flips both.
/// With a restitution of 1 only a sign changes, so the speed is kept to the last bit.
constexpr Vec2 reflect(Vec2 velocity, Vec2 normal, double restitution = 1) {
    if (velocity.x * normal.x < 0) velocity.x = -velocity.x * restitution;
    if (velocity.y * normal.y < 0) velocity.y = -velocity.y * restitution;
    return velocity;
}

/// The unit vector out of a paddle's face, which a racket can tilt.
Vec2 face_normal(const Paddle& paddle);

/// A ball that is touching a paddle's face, as the paddle's response sends it back.
Ball strike(const Paddle& paddle, Ball ball, double ball_radius);

}  // namespace pong
