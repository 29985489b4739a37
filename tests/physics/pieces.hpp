#pragma once

#include "physics/pieces/piece.hpp"
#include "physics/worlds.hpp"

namespace pong {

inline Barrier ramp_between(Vec2 from, Vec2 to, double thickness = 20) {
    return as_barrier(Surface::ramp, {from, to, thickness / 2});
}

inline Barrier bumper_at(Vec2 centre, double radius, double kick = 0) {
    return as_barrier(Surface::bumper, {centre, centre, radius, kick});
}

inline Barrier mover_at(Vec2 centre, Vec2 size, Vec2 travel, double period) {
    return as_barrier(
        Surface::barrier,
        {.from = centre - size / 2, .to = centre + size / 2, .travel = travel, .period = period});
}

inline void add_portal(World& world, Vec2 here, Vec2 there, Vec2 size) {
    for (const auto& [centre, twin] : {std::pair(here, there), std::pair(there, here)}) {
        world.barriers.push_back(as_barrier(
            Surface::portal, {.from = centre - size / 2, .to = centre + size / 2, .travel = twin - centre}));
    }
}

/// How far any ball is inside any solid piece.
inline double deepest_in_pieces(const World& world) {
    double deepest = 0;
    for (const Ball& ball : world.balls) {
        for (const Barrier& barrier : world.barriers) {
            if (barrier.surface != Surface::portal)
                deepest =
                    std::max(deepest, radius_of(world, ball) - nearness(world, barrier, ball.position).gap);
        }
    }
    return deepest;
}

inline bool is_near(Vec2 a, Vec2 b, double margin = 1e-9) {
    return length(a - b) <= margin;
}

}  // namespace pong
