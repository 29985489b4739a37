#pragma once

#include <optional>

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
};

/// The earliest hit of a ball that follows `path` from `start` to `end`, in seconds into the tick.
std::optional<Hit> sweep(const World& world, const Path& path, double start, double end,
                         PerPlayer<bool> is_solid);

}  // namespace pong
