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
            const Vec2 speed{std::abs(paddle->velocity.x), std::abs(paddle->velocity.y)};
            const Box reach = grown(paddle->box(), speed * tick_seconds + Vec2{margin_, margin_});
            switch (paddle->side) {
                case Side::left: box_.low.x = std::max(box_.low.x, reach.high.x); break;
                case Side::right: box_.high.x = std::min(box_.high.x, reach.low.x); break;
                case Side::bottom: box_.low.y = std::max(box_.low.y, reach.high.y); break;
                case Side::top: box_.high.y = std::min(box_.high.y, reach.low.y); break;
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
