#pragma once

#include <optional>
#include <span>

#include "physics/path.hpp"
#include "pong/physics/step.hpp"

namespace pong {

/// Where a path first meets a surface.
struct Hit {
    double time = 0;  ///< seconds along the path
    Vec2 position;    ///< of the ball's centre, set exactly on the surface
    Vec2 normal;
    Surface surface = Surface::left;
    Touch touch = Touch::bounce;
    const Barrier* barrier = nullptr;  ///< which one, if it is one
    bool is_round = false;             ///< the ball met it as a circle, so the normal may be at any angle
    Vec2 surface_velocity;
};

/// What a ball can meet, besides the edges and the barriers that are standing.
struct Obstacles {
    PerPlayer<bool> paddles;
    std::span<const std::size_t> foreseen_hits;  ///< on bricks, which a forecast counts as already taken
    bool is_for_disc = false;                    ///< which meets a barrier's corner as a circle
};

/// The earliest hit of a ball that follows `path` from `start` to `end`, in seconds into the tick.
std::optional<Hit> sweep(const World& world, const Path& path, double radius, double start, double end,
                         const Obstacles& obstacles);

}  // namespace pong
