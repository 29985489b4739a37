#pragma once

#include "pong/physics/world.hpp"

namespace pong {

/// A surface that grips the ball.
struct RoughSurface {
    Vec2 normal;  ///< a unit vector
    Vec2 velocity;
    double restitution = 1;
    double friction = 0;
};

/// A bounce in which friction trades spin for speed along the surface.
///
/// The ball's lowest point slips over the surface at u = v + r·ω. Friction takes a share α of that from
/// the velocity: as much as the normal push allows, μ(1 + e)|vn| / |u|, but no more than the 2/5 at which a
/// hollow ball (I = 2/3·m·r²) is rolling. The same impulse at the rim changes ω by 3αu / 2r.
inline Ball rub(Ball ball, double radius, const RoughSurface& surface) {
    const Vec2 along{surface.normal.y, -surface.normal.x};
    const Vec2 relative = ball.velocity - surface.velocity;
    const double push = -(1 + surface.restitution) * dot(relative, surface.normal);
    if (push <= 0) return ball;
    const double slip = dot(relative, along) + radius * ball.spin;
    const double drag = std::clamp(0.4 * slip, -surface.friction * push, surface.friction * push);  // αu
    ball.velocity = ball.velocity + surface.normal * push - along * drag;
    ball.spin -= 1.5 * drag / radius;
    return ball;
}

}  // namespace pong
