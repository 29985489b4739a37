#pragma once

#include <optional>

#include "physics/path.hpp"
#include "pong/physics/step.hpp"

namespace pong {

/// The step sees the paddles. A forecast looks through them, since nobody knows where they will be.
enum class Paddles { solid, ignored };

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
std::optional<Hit> sweep(const World& world, const Path& path, double start, double end, Paddles paddles);

}  // namespace pong
