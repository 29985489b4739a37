#pragma once

#include <vector>

#include "pong/physics/world.hpp"

namespace pong {

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

enum class Touch {
    bounce,  ///< off a wall, a barrier, or a paddle's end or back
    strike,  ///< off a paddle's face
    out,     ///< the ball's centre crossed a goal, and the ball is gone
    pass,    ///< its centre entered a portal, and `after` is where it came out
};

/// What the step reports about one ball meeting one surface.
struct Contact {
    Touch touch = Touch::bounce;
    Surface surface = Surface::left;
    double time = 0;  ///< seconds into the tick
    Vec2 normal;      ///< out of the surface: as for `reflect`, or a unit vector at any angle
    Ball before;      ///< at the instant of contact
    Ball after;
    std::optional<std::size_t> barrier;  ///< its index in `World::barriers`, if the surface is one of them
    std::optional<int> other;            ///< the id of the ball that it met, which has a contact of its own
    int order = 0;  ///< counts up through a tick with discs, whose contacts can follow each other in no time
    /// The velocity that the ball goes on with, if `after` is a hop too small to follow and it rests instead.
    std::optional<Vec2> settled;
    Vec2 surface_velocity;  ///< of a mover
};

/// Where a paddle will be after the next step. One that starts outside its room may only move inward.
constexpr Vec2 destination(const Paddle& paddle) {
    const Box centres = including(grown(paddle.room, paddle.size * -0.5), paddle.position);
    return nearest_in(centres, paddle.position + paddle.velocity * tick_seconds);
}

/// Advances the world by one tick. Each ball flies to its earliest contact, bounces there and spends the
/// rest of the tick in the same way, so no speed can carry it through anything.
/// With `World::collisions` they take turns, earliest contact first, and may meet each other.
/// Contacts are appended ball by ball, each ball's in order of time.
void step(World& world, std::vector<Contact>& contacts);

}  // namespace pong
