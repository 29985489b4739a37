// The reference for the physics: box2d_balls BALLS TICKS prints the seconds that Box2D takes.
// It has the box, the balls and the speed of bench/run's court, at 100 units to the metre.

#include <box2d/box2d.h>

#include <array>
#include <chrono>
#include <iostream>
#include <random>
#include <string>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    b2World world({0, 0});
    const b2BodyDef fixed;
    const std::array<b2Vec2, 4> corners{{{0, 0}, {0, 6}, {12, 6}, {12, 0}}};
    b2ChainShape walls;
    walls.CreateLoop(corners.data(), corners.size());
    world.CreateBody(&fixed)->CreateFixture(&walls, 0);

    b2CircleShape circle;
    circle.m_radius = 0.09F;
    b2FixtureDef ball;
    ball.shape = &circle;
    ball.density = 1;
    ball.friction = 0;
    ball.restitution = 1;
    ball.restitutionThreshold = 0;
    ball.filter.groupIndex = -1;  // the balls ignore each other

    std::mt19937 random(1);
    const auto between = [&](float low, float high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (int count = std::stoi(argv[1]); count > 0; --count) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = {between(1, 11), between(1, 5)};
        body.linearVelocity = b2Mul(b2Rot(between(0, 2 * b2_pi)), {6, 0});
        world.CreateBody(&body)->CreateFixture(&ball);
    }

    const auto start = std::chrono::steady_clock::now();
    for (int ticks = std::stoi(argv[2]); ticks > 0; --ticks) world.Step(1.0F / 120, 8, 3);
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << '\n';
}
