// Drops a ball from one metre and prints its first five bounces.

#include <iostream>
#include <pong/physics/step.hpp>
#include <vector>

int main() {
    pong::World world;  // every edge is a wall
    world.size = {2, 2};
    world.gravity = 9.81;
    world.restitution = 0.8;
    world.ball_radius = 0.02;
    world.balls.push_back({.position = {1, 1 + world.ball_radius}});

    std::vector<pong::Contact> contacts;
    for (int tick = 0, bounces = 0; bounces < 5; ++tick) {
        contacts.clear();
        pong::step(world, contacts);
        for (const pong::Contact& contact : contacts) {
            const double time = tick * pong::tick_seconds + contact.time;
            std::cout << "bounce " << ++bounces << " at " << time << " s, leaving at "
                      << contact.after.velocity.y << " m/s\n";
        }
    }
}
