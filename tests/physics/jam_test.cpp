#include "physics/discs.hpp"

namespace pong {
namespace {

/// Four discs of radius 0.5 that span a box 4 wide at this height, and one more.
World row_across_box(double height, Ball other, double restitution) {
    std::vector<Ball> discs;
    for (const double x : {0.5, 1.5, 2.5, 3.5}) discs.push_back(disc_at({x, height}, {}, 1, 0.5));
    discs.push_back(other);
    World world = box_of_discs(discs, restitution);
    world.size = {4, 5};
    world.restitution = restitution;
    return world;
}

/// Runs the world, and counts the ticks in which some ball had speed and stood still.
int ticks_frozen(World& world, int ticks) {
    int frozen = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const std::vector<Ball> before = world.balls;
        run(world, 1);
        const auto stood_still = [&](const Ball& ball) {
            return length(ball.velocity) > 0.1 &&
                   world.balls[static_cast<std::size_t>(ball.id)].position == ball.position;
        };
        if (std::ranges::any_of(before, stood_still)) ++frozen;
    }
    return frozen;
}

// With n = (0.6, 0.8), the disc in the row gives way by 0.8² of what a free one would.
TEST_CASE("A disc in a jammed row gives way only sideways, and what hits it obeys the restitution") {
    const double restitution = GENERATE(0.0, 0.5, 1.0);
    World world = row_across_box(2, disc_at({1.86, 3.48}, {0, -2}, 1, 0.1), restitution);
    SECTION("between walls") {}
    SECTION("with a hair to spare") {
        world.size.x += 1e-6;
    }
    SECTION("against a barrier") {
        world.size.x = 6;
        world.barriers.push_back({{{4, 0}, {5, 5}}});
    }
    SECTION("against a paddle") {
        world.size.x = 6;
        world.paddles[Player::two] = Paddle{.side = Side::right, .position = {4.5, 2}, .size = {1, 2}};
    }
    CHECK(run(world, 66).size() == 2);
    const double impulse = (1 + restitution) * 1.6 / (1 + 0.64);
    CHECK(length(world.balls[4].velocity - Vec2{0.6 * impulse, 0.8 * impulse - 2}) == near(0));
    CHECK(length(world.balls[1].velocity - Vec2{0, -0.8 * impulse}) == near(0));
    for (const std::size_t still : {0U, 2U, 3U}) CHECK(world.balls[still].velocity == Vec2{});
}

TEST_CASE("A ball bounces off a column of discs from floor to ceiling, with gravity too") {
    std::vector<Ball> balls;
    balls.reserve(7);
    for (int place = 0; place < 6; ++place) balls.push_back(disc_at({600, 50.0 + 100 * place}, {}, 1, 50));
    balls.push_back({{300, 300}, {500, 130}});
    World world = box_of_discs(balls, GENERATE(0.5, 1.0));
    world.size = {1200, 600};
    world.ball_radius = 10;
    world.gravity = GENERATE(0.0, 100.0);
    World same = world;
    CHECK(run(same, 120).size() < 1000);
    CHECK(ticks_frozen(world, 360) == 0);
}

TEST_CASE("A disc dropped on a row that spans the floor bounces, and keeps its energy or comes to rest") {
    const double restitution = GENERATE(0.0, 0.5, 1.0);
    World world = row_across_box(0.5, disc_at({1.8, 4}, {}, 1, 0.5), restitution);
    world.gravity = 9.81;
    const double start = total_energy(world);
    CHECK(ticks_frozen(world, 600) == 0);
    CHECK(deepest_overlap(world) < 1e-9);
    if (restitution == 1) {
        CHECK(total_energy(world) == near(start, 1e-6));
    } else {
        // It lies in one of the hollows, which are at whole numbers.
        const Vec2 place = world.balls[4].position;
        CHECK(length(place - Vec2{std::round(place.x), 0.5 + std::sqrt(0.75)}) < 1e-3);
        CHECK(run(world, 120).empty());
    }
}

TEST_CASE("A crowd settles in a box that is a whole number of discs wide, and none hangs in the air") {
    Random random{GENERATE(1U, 2U, 3U)};
    std::vector<Ball> discs;
    for (int index = 0; index < 50; ++index) {
        const int row = index / 10;
        discs.push_back(disc_at({0.4 + 0.57 * (index % 10), 0.5 + 0.6 * row},
                                {random.between(-2, 2), random.between(-2, 2)}));
    }
    World world = box_of_discs(discs, 0.5);
    world.size = {6, 12};
    world.gravity = 9.81;
    world.restitution = 0.5;
    CHECK(ticks_frozen(world, 5 * ticks_per_second) == 0);
    CHECK(run(world, 60).empty());
    CHECK(deepest_overlap(world) <= 0.004 * 0.25);
}

TEST_CASE("A row that is all but straight is jammed too") {
    World world = row_across_box(2, disc_at({2, 4}, {}), 0.5);
    const double reach = std::sqrt(1 - 0.03 * 0.03);
    world.balls[0].position.x = 1.5 - reach;
    world.balls[1].position.y += 0.03;
    world.balls[2].position.x = 1.5 + reach;
    world.balls[1].velocity = {0, -1};
    CHECK(run(world, 60).empty());
    CHECK(length(world.balls[1].position - Vec2{1.5, 1.53}) == near(0));
}

TEST_CASE("A row from corner to corner is jammed too") {
    std::vector<Ball> discs;
    const bool is_rising = GENERATE(true, false);
    const auto mirrored = [&](double x) { return is_rising ? x : 3.4 - x; };
    discs.reserve(5);
    for (int place = 0; place < 4; ++place)
        discs.push_back(disc_at({mirrored(0.5 + 0.8 * place), 0.5 + 0.6 * place}, {}, 1, 0.5));
    discs.push_back(disc_at({mirrored(3), 0.4}, {is_rising ? -2.0 : 2.0, 1.3}, 1, 0.2));
    World world = box_of_discs(discs);
    world.size = {3.4, 2.8};
    world.gravity = GENERATE(0.0, 9.81);
    const double start = total_energy(world);
    CHECK(run(world, 120).size() < 1000);
    CHECK(total_energy(world) == near(start, 1e-6));
}

/// Three discs that lock each other in a box, by two triangles with sides of 3, 4 and 5.
World zigzag_with(Ball other, double restitution) {
    World world = box_of_discs({disc_at({0.5, 0.5}, {}, 1, 0.5), disc_at({1.3, 1.1}, {}, 1, 0.5),
                                disc_at({2.1, 0.5}, {}, 1, 0.5), other},
                               restitution);
    world.size = {2.6, 1.6};
    return world;
}

TEST_CASE("A zigzag that fills its box is rigid, and what hits it obeys the restitution") {
    const double restitution = GENERATE(0.5, 1.0);
    World world = zigzag_with(disc_at({0.5, 1.3}, {0, -1}, 1, 0.1), restitution);
    CHECK(run(world, 48).size() == 2);
    CHECK(length(world.balls[3].velocity - Vec2{0, restitution}) == near(0));
    for (const std::size_t still : {0U, 1U, 2U}) CHECK(world.balls[still].velocity == Vec2{});
}

TEST_CASE("A zigzag with a way out is not rigid") {
    World world = zigzag_with(disc_at({0.2, 1.4}, {}, 1, 0.1), 1);
    world.size.x = 3;
    world.balls.push_back(disc_at({2.9, 1.4}, {}, 1, 0.1));
    world.balls.back().id = 4;
    world.balls[2].velocity = {1, 0};
    run(world, 12);
    CHECK(world.balls[2].position.x == near(2.2));
}

TEST_CASE("Speed along a jammed row moves nothing, and only elastic discs keep it") {
    const double restitution = GENERATE(0.5, 1.0);
    World world = row_across_box(2, disc_at({2, 4}, {}), restitution);
    for (std::size_t disc = 0; disc < 4; ++disc) world.balls[disc].velocity = {3, -1};
    CHECK(run(world, 120).empty());
    CHECK(length(world.balls[0].position - Vec2{0.5, 1}) == near(0));
    CHECK(world.balls[0].velocity == Vec2{restitution == 1 ? 3.0 : 0.0, -1});
}

}  // namespace
}  // namespace pong
