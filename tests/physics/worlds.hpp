#pragma once

#include <span>

#include "pong/physics/step.hpp"
#include "testing.hpp"

namespace pong {

/// Four walls, 1200 by 600, around one ball of radius 10.
inline World box_with_ball(Vec2 position, Vec2 velocity) {
    return {.size = {1200, 600}, .ball_radius = 10, .balls = {{position, velocity}}};
}

/// Adds a paddle 100 long on the left, with its face at x = 50 and its centre at y = 300.
inline Paddle& add_paddle(World& world, Response response = Mirror{}) {
    Paddle& paddle = world.paddles[Player::one].emplace(Paddle{.side = Side::left,
                                                               .position = {45, 300},
                                                               .size = {10, 100},
                                                               .top_speed = 900,
                                                               .response = response});
    paddle.room = room_for(world, Player::one);
    return paddle;
}

/// Steps for this many ticks and returns every contact, its time counted from the start.
inline std::vector<Contact> run(World& world, int ticks) {
    std::vector<Contact> contacts;
    for (int tick = 0; tick < ticks; ++tick) {
        const std::size_t known = contacts.size();
        step(world, contacts);
        for (Contact& contact : std::span(contacts).subspan(known)) contact.time += tick * tick_seconds;
    }
    return contacts;
}

}  // namespace pong
