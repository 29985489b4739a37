#pragma once

#include "physics/path.hpp"
#include "pong/physics/step.hpp"

namespace pong {

/// The part of the court where no edge or paddle can be met in this tick. Most balls spend most ticks there,
/// and need no sweep. It is a short cut only: the sweep would give the same bits.
class OpenSpace {
public:
    explicit OpenSpace(const World& world)
        : world_(world),
          margin_(world.ball_radius + std::abs(world.gravity) * tick_seconds * tick_seconds +
                  1e-9 * (world.size.x + world.size.y)),
          box_(grown({{}, world.size}, -margin_)) {
        if (world.air != Air{}) {
            box_.low.x = never;  // air bends every path, so no space is open
            return;
        }
        for (const auto& paddle : world.paddles) {
            if (!paddle) continue;
            const Axis axis = normal_axis(paddle->side);
            const double reach =
                paddle->size[axis] / 2 + std::abs(paddle->velocity[axis]) * tick_seconds + margin_;
            if (inward(paddle->side)[axis] > 0) {
                box_.low[axis] = std::max(box_.low[axis], paddle->position[axis] + reach);
            } else {
                box_.high[axis] = std::min(box_.high[axis], paddle->position[axis] - reach);
            }
        }
    }

    /// Moves the ball on by a tick, if that is plain flight with nothing near. Otherwise leaves it alone.
    bool coast(Ball& ball) const {
        const Path path{ball.position, ball.velocity, {0, -world_.gravity}};
        const Vec2 end = path.position_at(tick_seconds);
        if (!contains(box_, ball.position) || !contains(box_, end)) return false;
        for (const Barrier& barrier : world_.barriers) {
            if (overlaps(grown(barrier.box, margin_), box_between(ball.position, end))) return false;
        }
        ball.position = end;
        ball.velocity = path.velocity_at(tick_seconds);
        return true;
    }

private:
    const World& world_;
    double margin_;  // the ball's own size, the bend of its path, and rounding
    Box box_;
};

}  // namespace pong
