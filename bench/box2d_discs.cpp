// The reference for discs: box2d_discs TICKS prints the seconds that Box2D takes, and the share of the energy
// that is left. It reads a line of "x y vx vy radius mass" for each disc, in a box of 12 by 6 metres.

#include <box2d/box2d.h>

#include <array>
#include <chrono>
#include <iostream>
#include <string>

namespace {

double kinetic_energy(const b2World& world) {
    double total = 0;
    for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext())
        total += static_cast<double>(body->GetMass() * body->GetLinearVelocity().LengthSquared()) / 2;
    return total;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    b2World world({0, 0});
    world.SetAllowSleeping(false);
    const b2BodyDef fixed;
    const std::array<b2Vec2, 4> corners{{{0, 0}, {0, 6}, {12, 6}, {12, 0}}};
    b2ChainShape walls;
    walls.CreateLoop(corners.data(), corners.size());
    world.CreateBody(&fixed)->CreateFixture(&walls, 0);

    b2CircleShape circle;
    b2FixtureDef disc;
    disc.shape = &circle;
    disc.friction = 0;
    disc.restitution = 1;
    disc.restitutionThreshold = 0;
    b2BodyDef body;
    body.type = b2_dynamicBody;
    float mass = 0;
    while (std::cin >> body.position.x >> body.position.y >> body.linearVelocity.x >> body.linearVelocity.y >>
           circle.m_radius >> mass) {
        disc.density = mass / (b2_pi * circle.m_radius * circle.m_radius);
        world.CreateBody(&body)->CreateFixture(&disc);
    }

    const double first_energy = kinetic_energy(world);
    const auto start = std::chrono::steady_clock::now();
    for (int ticks = std::stoi(argv[1]); ticks > 0; --ticks) world.Step(1.0F / 120, 8, 3);
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << ' '
              << kinetic_energy(world) / first_energy << '\n';
}
