#include <map>
#include <numbers>

#include "physics/discs.hpp"

namespace pong {
namespace {

TEST_CASE("Equal discs that meet head on swap velocities, at any speed") {
    const double speed = GENERATE(3.0, 700.0, 1e6);
    World world = box_of_discs({disc_at({4, 3}, {speed, 0}, 1, 0.001), disc_at({6, 3}, {-1, 0}, 1, 0.001)});
    const std::vector<Contact> contacts = run(world, speed < 10 ? 120 : 1);
    REQUIRE(contacts.at(0).other == 1);
    CHECK(contacts[0].time == near(1.998 / (speed + 1)));
    CHECK(contacts[0].after.velocity.x == near(-1));
    CHECK(world.balls[0].position.x < world.balls[1].position.x);
}

TEST_CASE("In a sticky collision 2 kg at 3 m/s and 1 kg at rest leave at 2 m/s, and 9 J becomes 6 J") {
    World world = box_of_discs({disc_at({2, 3}, {3, 0}, 2), disc_at({4, 3}, {})}, 0);
    CHECK(run(world, 240).size() == 2);
    for (const Ball& ball : world.balls) CHECK(ball.velocity.x == near(2));
    CHECK(total_energy(world) == near(6));
}

TEST_CASE("A glancing collision pushes only along the line of centres") {
    const double mass = GENERATE(1.0, 2.0);
    World world =
        box_of_discs({disc_at({2, 3}, {2, 0}, mass), disc_at({4, 3.25}, {})});  // sin 30° = 0.25 / 0.5
    run(world, 150);
    const double pushed = 2 * mass / (mass + 1) * std::sqrt(3.0);
    CHECK(length(world.balls[1].velocity - Vec2{std::sqrt(0.75), 0.5} * pushed) == near(0));
    if (mass == 1) CHECK(dot(world.balls[0].velocity, world.balls[1].velocity) == near(0));
    if (mass == 2) CHECK(length(world.balls[0].velocity) == near(2 / std::sqrt(3.0)));
}

TEST_CASE("Of a row of equal, touching discs only the last leaves, also along a floor") {
    const double gravity = GENERATE(0.0, 9.81);
    std::vector<Ball> discs{disc_at({2, 0.1}, {2, 0}, 1, 0.1)};
    for (int place = 0; place < 4; ++place) discs.push_back(disc_at({4 + 0.2 * place, 0.1}, {}, 1, 0.1));
    World world = box_of_discs(discs);
    world.gravity = gravity;
    run(world, 240);
    for (const Ball& ball : world.balls)
        CHECK(length(ball.velocity - Vec2{ball.id == 4 ? 2.0 : 0.0, 0}) == near(0));
}

TEST_CASE("A disc between a wall and one a million times heavier has the first digits of pi in contacts") {
    World world = box_of_discs({disc_at({1, 3}, {}), disc_at({2, 3}, {-1, 0}, 1e6)});
    const std::vector<Contact> contacts = run(world, 8 * ticks_per_second);
    const auto of_the_light_one =
        std::ranges::count(contacts, 0, [](const Contact& each) { return each.before.id; });
    CHECK(of_the_light_one == static_cast<int>(1000 * std::numbers::pi));
}

TEST_CASE("Elastic discs keep their momentum and energy for ten minutes, with gravity too") {
    World world = crowd_of_discs(8, 3, 1);
    world.gravity = GENERATE(0.0, 9.81);
    const double start = total_energy(world);
    std::map<int, Vec2> impulses;  // by collision
    double worst_impulse = 0;
    for (int tick = 0; tick < 600 * ticks_per_second; ++tick) {
        impulses.clear();
        for (const Contact& contact : run(world, 1)) {
            if (contact.other)
                impulses[contact.order] =
                    impulses[contact.order] +
                    (contact.after.velocity - contact.before.velocity) * contact.after.mass;
        }
        for (const auto& [order, sum] : impulses) worst_impulse = std::max(worst_impulse, length(sum));
    }
    CHECK(worst_impulse < 1e-9);
    CHECK(std::abs(total_energy(world) / start - 1) < 1e-9);
    CHECK(deepest_overlap(world) < 1e-9);
}

TEST_CASE("A disc dropped on one that lies on the floor meets it when free fall says") {
    World world = box_of_discs(
        {disc_at({6, 0.25}, {}), disc_at({6.3, 2.65}, {})});  // it falls 2 to a height of 0.4 above
    world.gravity = 9.81;
    const double start = total_energy(world);
    CHECK(run(world, 120).at(0).time == near(std::sqrt(4 / 9.81)));
    CHECK(total_energy(world) == near(start));
}

TEST_CASE("An inelastic heap comes to rest, with no overlap") {
    const double restitution = GENERATE(0.0, 0.5);
    World world = crowd_of_discs(20, 2, restitution);
    world.gravity = 9.81;
    world.restitution = restitution;
    world.size.x = 2;
    for (Ball& ball : world.balls) {
        const int row = ball.id / 3;
        ball.position = {0.4 + 0.6 * (ball.id % 3), 0.5 + 0.6 * row};
    }
    double deepest = 0;
    for (int second = 0; second < 15; ++second) {
        run(world, ticks_per_second);
        deepest = std::max(deepest, deepest_overlap(world));
    }
    CHECK(deepest < 1e-9);
    CHECK(run(world, ticks_per_second).empty());
    for (const Ball& ball : world.balls) CHECK(length(ball.velocity) < 1e-3);
}

TEST_CASE("A disc meets a barrier at its own radius, on a face or head on at a corner") {
    const bool is_corner = GENERATE(false, true);
    World world = box_of_discs({disc_at({2, is_corner ? 0.75 : 3.5}, {1, is_corner ? 1.0 : 0.0}, 1, 0.5)});
    world.barriers.push_back({{{4.25, 3}, {6, 5}}});
    CHECK(run(world, 240).at(0).time == near(is_corner ? 2.25 - 0.5 / std::sqrt(2) : 1.75));
    CHECK(length(world.balls[0].velocity - Vec2{-1, is_corner ? -1.0 : 0.0}) == near(0));
}

TEST_CASE("A disc breaks a brick, and the next flies through where it stood") {
    World world = box_of_discs({disc_at({4, 2}, {2, 0}), disc_at({3, 4}, {2, 0})});
    world.barriers.push_back({.box = {{5, 1}, {6, 5}}, .hits = 1});
    world.damage = {0};
    CHECK(run(world, 240).size() == 1);
    CHECK(world.balls[0].velocity.x == -2);
    CHECK(world.balls[1].position.x == near(7));
}

TEST_CASE("A disc is out when its centre crosses a goal") {
    World world = box_of_discs({disc_at({11, 3}, {2, 0}), disc_at({3, 3}, {})});
    world.edges[Side::right] = Edge::goal;
    const Contact exit = run(world, 120).at(0);
    CHECK(exit.touch == Touch::out);
    CHECK(exit.time == near(0.5));
    CHECK(world.balls.size() == 1);
}

TEST_CASE("In air a disc slows as drag says, and hands on the speed that is left") {
    World world = box_of_discs({disc_at({2, 3}, {4, 0}), disc_at({6.5, 3}, {})});
    world.air.drag = 0.1;
    const std::vector<Contact> contacts = run(world, 240);
    REQUIRE(contacts.size() == 2);
    CHECK(contacts[1].after.velocity.x == near(4 * std::exp(-0.1 * 4), 1e-4));
}

TEST_CASE("A paddle returns a disc at the disc's own radius, unless discs pass paddles") {
    const bool is_solid = GENERATE(true, false);
    World world = box_with_ball({}, {});
    world.balls = {disc_at({190, 300}, {-100, 0}, 5, 40)};
    world.collisions = Collisions{.discs_meet_paddles = is_solid};
    add_paddle(world);
    const Contact first = run(world, 200).at(0);
    CHECK(first.surface == (is_solid ? Surface::paddle1 : Surface::left));
    CHECK(first.time == near(is_solid ? 1 : 1.5));
}

TEST_CASE("A disc that a paddle's end is carrying knocks the next one on") {
    World world = box_with_ball({}, {});
    world.balls = {disc_at({45, 370}, {}, 1, 10), disc_at({45, 400}, {}, 1, 10)};
    world.balls[1].id = 1;
    world.collisions = Collisions{};
    add_paddle(world).velocity = {0, 100};
    run(world, 60);
    CHECK(world.balls[0].position.y == near(410));
    CHECK(world.balls[1].velocity.y == near(100));
}

TEST_CASE("Extreme speeds and masses neither hang nor leave an overlap") {
    const double speed = GENERATE(1e-3, 1e6);
    const double restitution = GENERATE(0.0, 1.0);
    World world = crowd_of_discs(20, speed, restitution);
    world.gravity = GENERATE(0.0, 1e6);
    for (Ball& ball : world.balls) ball.mass = ball.id % 2 == 0 ? 1e-6 : 1e6;
    CAPTURE(speed, restitution, world.gravity);
    const double start = total_energy(world);
    run(world, 10);
    CHECK(deepest_overlap(world) < 1e-6);
    CHECK(total_energy(world) < start * (1 + 1e-6));
}

}  // namespace
}  // namespace pong
