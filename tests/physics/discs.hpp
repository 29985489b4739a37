#pragma once

#include "physics/discs/collision.hpp"
#include "physics/worlds.hpp"
#include "pong/game/random.hpp"

namespace pong {

inline Ball disc_at(Vec2 position, Vec2 velocity, double mass = 1, double radius = 0.25) {
    return {.position = position, .velocity = velocity, .radius = radius, .mass = mass};
}

/// Four walls, 12 by 6.
inline World box_of_discs(std::vector<Ball> discs, double restitution = 1) {
    for (int id = 0; Ball & disc : discs) disc.id = id++;
    return {.size = {12, 6}, .balls = discs, .collisions = Collisions{restitution}};
}

/// Rows of ten, of mixed sizes and masses.
inline World crowd_of_discs(int count, double speed, double restitution) {
    Random random{3};
    std::vector<Ball> discs;
    for (int index = 0; index < count; ++index) {
        const int row = index / 10;
        const Vec2 velocity = direction(random.between(-90, 90)) * speed;
        const double radius = random.between(0.15, 0.25);
        discs.push_back(
            disc_at({1.0 + index % 10, 0.5 + 0.55 * row}, velocity, random.between(0.5, 4), radius));
    }
    return box_of_discs(discs, restitution);
}

inline double total_energy(const World& world) {
    double total = 0;
    for (const Ball& ball : world.balls) total += ball.mass * energy(world, ball);
    return total;
}

inline double deepest_overlap(const World& world) {
    double deepest = 0;
    for (const Ball& ball : world.balls) {
        deepest = std::max(deepest, length(ball.position -
                                           nearest_in(grown({{}, world.size}, -ball.radius), ball.position)));
        for (const Ball& rival : world.balls) {
            if (rival.id < ball.id) deepest = std::max(deepest, -approach_of(world, ball, rival).gap);
        }
    }
    return deepest;
}

}  // namespace pong
