#include "physics/pieces.hpp"

#include "physics/discs.hpp"

namespace pong {
namespace {

TEST_CASE("A level ball leaves a ramp at 45 degrees straight up, at any speed") {
    const double speed = GENERATE(300.0, 12345.6, 1e6);
    World world = box_with_ball({100, 300}, {speed, 0});
    world.barriers = {ramp_between({500, 200}, {700, 400})};
    const Contact first = run(world, 240).at(0);
    CHECK(first.surface == Surface::ramp);
    CHECK(first.time == near((500 - 20 * std::sqrt(2)) / speed, 1e-12));
    CHECK(is_near(first.after.velocity, {0, speed}));
}

TEST_CASE("A ball that passes a bumper's centre at a distance b turns by 180 degrees less 2 asin(b/R)") {
    const double b = GENERATE(0.0, 1.0, 17.5, 35.0, 35.99);
    const double speed = GENERATE(500.0, 1e6);
    World world = box_with_ball({100, 300 + b}, {speed, 0});
    world.barriers = {bumper_at({600, 300}, 26)};
    const Contact first = run(world, 240).at(0);
    const double turn = std::numbers::pi - 2 * std::asin(b / 36);
    CHECK(first.time == near((500 - std::sqrt(36 * 36 - b * b)) / speed, 1e-11));
    CHECK(is_near(first.after.velocity / speed, {std::cos(turn), std::sin(turn)}, 1e-10));
}

TEST_CASE("A ball that only grazes a bumper goes straight on") {
    World world = box_with_ball({100, 336}, {500, 0});
    world.barriers = {bumper_at({600, 300}, 26)};
    CHECK(run(world, 240).empty());
}

TEST_CASE("A falling ball meets a bumper when the parabola does") {
    World world = box_with_ball({618, 500}, {});
    world.gravity = 600;
    world.barriers = {bumper_at({600, 300}, 26)};
    const Contact first = run(world, 120).at(0);
    const double time = std::sqrt(2 * (200 - 36 * std::sqrt(0.75)) / 600);
    CHECK(first.time == near(time, 1e-12));
    CHECK(is_near(first.after.velocity,
                  Vec2{std::sqrt(0.75), 0.5} * (600 * time)));  // the normal is at 60 degrees
}

TEST_CASE("Restitution scales the part of the velocity along the normal, and a kick adds to it") {
    World world = box_with_ball({100, 300}, {400, 0});
    world.barriers = {bumper_at({600, 300}, 26, 150)};
    world.barriers[0].restitution = 0.5;
    CHECK(is_near(run(world, 240).at(0).after.velocity, {-350, 0}));
}

TEST_CASE("A ball at 300 leaves a wall that comes at it at 50 at 400, and one that goes away at 200") {
    const double way = GENERATE(-1.0, 1.0);
    World world = box_with_ball({100, 300}, {300, 0});
    world.barriers = {mover_at({470, 300}, {20, 100}, {200 * way, 0}, 8)};
    const Contact first = run(world, 240).at(0);
    CHECK(first.time == near(350 / (300 - 50 * way), 1e-12));
    CHECK(is_near(first.after.velocity, {-300 + 100 * way, 0}));
    CHECK(first.surface_velocity == Vec2{50 * way, 0});
}

TEST_CASE("A mover turns at the exact instant, between two ticks and however long the game") {
    World world = box_with_ball({100, 300}, {300, 0});
    world.barriers = {mover_at({420, 300}, {20, 100}, {61.7, 0}, 2.468)};
    world.tick = GENERATE(0, 2468 * 120 * 100);
    // Out at 50 until 1.234 s, when its face is at 461.7 for the ball's centre, and then back.
    const double time = (461.7 + 61.7 - 100) / 350;
    world.balls[0].position.x -= 9.5;
    const Contact first = run(world, 240).at(0);
    CHECK(first.time == near(time + 9.5 / 350));
    CHECK(is_near(first.after.velocity, {-400, 0}));
}

TEST_CASE("A portal moves a ball by the gap between its boxes, both ways, and keeps its velocity") {
    World world = box_with_ball({100, 180}, {400, 10});
    add_portal(world, {400, 180}, {900, 420}, {18, 100});
    const std::vector<Contact> contacts = run(world, 290);
    REQUIRE(contacts.size() == 3);
    CHECK(contacts[0].touch == Touch::pass);
    CHECK(contacts[0].time == near(291.0 / 400));
    CHECK(is_near(contacts[0].after.position - contacts[0].before.position, {500, 240}));
    CHECK(contacts[0].after.velocity == Vec2{400, 10});
    CHECK(contacts[1].surface == Surface::right);
    CHECK(is_near(contacts[2].after.position - contacts[2].before.position, {-500, -240}));
}

TEST_CASE("A body flies on past a portal whose exit is blocked, and goes through once that is clear") {
    // It would come out at (8.5, 3) after 0.75 s, and it is back at the near box after 10.25 s.
    World world = box_of_discs({disc_at({1, 1}, {2, 0}), disc_at({8.6, 2.925}, {0, 0.1})});
    world.ball_radius = 0.25;
    if (GENERATE(true, false)) world.balls[0].radius = world.balls[0].mass = 0;
    add_portal(world, {3, 1}, {9, 3}, {1, 0.5});
    CHECK(run(world, 240).empty());
    CHECK(is_near(world.balls[0].position, {5, 1}));
    CHECK(world.balls[0].velocity == Vec2{2, 0});
    const Contact pass = run(world, 1000).at(1);
    CHECK(pass.touch == Touch::pass);
    CHECK(is_near(pass.after.position, {9.5, 3}));
}

TEST_CASE("A train of touching discs goes through a portal, and a crowd never overlaps at one") {
    World train = box_of_discs({disc_at({1, 1}, {2, 0}), disc_at({1.5, 1}, {2, 0})});
    add_portal(train, {3, 1}, {9, 3}, {1, 0.5});
    CHECK(run(train, 120).size() == 2);

    World crowd = crowd_of_discs(20, 3, 1);
    add_portal(crowd, {3, 3}, {9, 4}, {1, 2});
    const double before = total_energy(crowd);
    double deepest = 0;
    for (int tick = 0; tick < 1200; ++tick) {
        run(crowd, 1);
        deepest = std::max(deepest, deepest_overlap(crowd));
    }
    CHECK(deepest < 1e-9);
    CHECK(total_energy(crowd) == near(before));
}

TEST_CASE("Portals one above the other, kicking bumpers and a mover all stop at the top speed") {
    World world = box_with_ball({600, 300}, {0, -100});
    world.top_speed = 2000;
    SECTION("portals") {
        world.gravity = 600;
        add_portal(world, {600, 100}, {600, 500}, {100, 10});
    }
    SECTION("bumpers") {
        world.barriers = {bumper_at({600, 100}, 30, 300), bumper_at({600, 500}, 30, 300)};
    }
    SECTION("mover") {
        world.barriers = {mover_at({600, 60}, {200, 20}, {0, 150}, 0.37)};
    }
    double fastest = 0;
    for (const Contact& contact : run(world, 7200))
        fastest = std::max(fastest, length(contact.after.velocity));
    CHECK(fastest == near(2000));
}

TEST_CASE("A ball that is past the top speed keeps its energy through a portal that lifts it") {
    World world = box_with_ball({300, 100}, {2000, 0});
    world.top_speed = 1000;
    world.gravity = 600;
    add_portal(world, {400, 100}, {700, 500}, {10, 100});
    const Contact pass = run(world, 12).at(0);
    CHECK(energy(world, pass.after) / energy(world, pass.before) == near(1));
}

TEST_CASE("Among still pieces under gravity, energy holds for ten minutes and nothing is entered") {
    Random random{GENERATE(1U, 2U, 3U)};
    World world = box_with_ball({random.between(50, 1150), 570}, {random.between(-300, 300), 0});
    world.gravity = 600;
    for (int column = 0; column < 8; ++column) {
        const Vec2 place{100.0 + 140 * column, random.between(50, 450)};
        world.barriers.push_back(
            column % 2 == 0 ? bumper_at(place, random.between(5, 50))
                            : ramp_between(place, place + direction(random.between(0, 360)) * 90, 2));
    }
    const double before = energy(world, world.balls[0]);
    double deepest = 0;
    for (int second = 0; second < 600; ++second) {
        run(world, 120);
        deepest = std::max(deepest, deepest_in_pieces(world));
    }
    CHECK(energy(world, world.balls[0]) / before == near(1));
    CHECK(deepest < 1e-9);
}

TEST_CASE("No speed carries a ball through a thin ramp or a fast mover") {
    World world = box_with_ball({100, 300}, direction(GENERATE(3.0, 40.0, 77.0)) * 1e6);
    world.barriers = {ramp_between({700, 0}, {900, 600}, 0.001),
                      mover_at({300, 300}, {1, 200}, {200, 50}, 0.1)};
    for (int tick = 0; tick < 120; ++tick) {
        run(world, 1);
        REQUIRE(world.balls[0].position.x < 700 + world.balls[0].position.y / 3);
        REQUIRE(deepest_in_pieces(world) < 1e-6);
    }
}

TEST_CASE("A disc meets a ledge's corner as a circle") {
    World world = box_of_discs({disc_at({4.95, 4.5}, {}, 1, 1)});
    world.gravity = 9.81;
    world.barriers = {{{{0, 0}, {4, 2}}}};
    const Contact first = run(world, 120).at(0);
    const double height = std::sqrt(1 - 0.95 * 0.95);
    CHECK(first.time == near(std::sqrt(2 * (2.5 - height) / 9.81), 1e-12));
    CHECK(is_near(first.normal, {0.95, height}));
}

TEST_CASE("A disc slides over the join of two barriers as over one") {
    World world = box_of_discs({disc_at({1, 2.25}, {3, 0})}, GENERATE(0.0, 1.0));
    world.gravity = 9.81;
    world.barriers = {{{{0, 0}, {4, 2}}}, {{{4, 0}, {12, 2}}}};
    CHECK(run(world, 240).empty());
    CHECK(is_near(world.balls[0].position, {7, 2.25}));
}

TEST_CASE("A row of discs that exactly fills the room between two bumpers bounces what hits it") {
    World world = box_of_discs(
        {disc_at({5, 3}, {}, 1, 0.5), disc_at({6, 3}, {}, 1, 0.5), disc_at({5.3, 5}, {0, -2}, 1, 0.5)});
    world.barriers = {bumper_at({4, 3}, 0.5), bumper_at({7, 3}, 0.5)};
    const double before = total_energy(world);
    CHECK(run(world, 120).size() < 1000);
    CHECK(total_energy(world) == near(before));
    CHECK(deepest_overlap(world) < 0.002);
}

}  // namespace
}  // namespace pong
