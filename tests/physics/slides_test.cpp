#include "physics/discs.hpp"
#include "physics/pieces.hpp"

namespace pong {
namespace {

World falling_world(Vec2 position, double restitution, std::vector<Barrier> barriers) {
    World world = box_with_ball(position, {});
    world.gravity = 600;
    world.restitution = restitution;
    world.barriers = std::move(barriers);
    return world;
}

/// These slope down to the right by 3 in 4, so the sine is 0.6.
constexpr Vec2 down_slope{0.8, -0.6};
constexpr Vec2 off_slope{0.6, 0.8};
constexpr Vec2 slope_top{100, 550};

TEST_CASE("A ball at rest on a ramp slides at g sin(angle), over a join too, with no bounce") {
    const Vec2 start = slope_top + down_slope * 10 + off_slope * 20;
    const Vec2 join = slope_top + down_slope * 100;
    World world =
        falling_world(start, GENERATE(0.0, 0.5, 1.0),
                      {ramp_between(slope_top, join), ramp_between(join, slope_top + down_slope * 800)});
    CHECK(run(world, 180).empty());
    CHECK(is_near(world.balls[0].velocity, down_slope * (360 * 1.5)));
    CHECK(is_near(world.balls[0].position, start + down_slope * (360 * 1.5 * 1.5 / 2)));
}

TEST_CASE("A sliding ball leaves the end of a ramp on the exact parabola") {
    const Vec2 end = slope_top + down_slope * 200;
    World world = falling_world(slope_top + off_slope * 20, 0.5, {ramp_between(slope_top, end)});
    CHECK(run(world, 180).empty());
    const double flown = 1.5 - std::sqrt(2 * 200.0 / 360);
    const Path flight{end + off_slope * 20, down_slope * std::sqrt(2 * 360 * 200), {0, -600}};
    CHECK(is_near(world.balls[0].position, flight.position_at(flown), 1e-8));
}

TEST_CASE("A ball slides quietly off a bumper, and leaves it two thirds of the way up") {
    const double restitution = GENERATE(0.0, 1.0);
    World world =
        falling_world(Vec2{600, 300} + direction(89) * 100, restitution, {bumper_at({600, 300}, 90)});
    const double before = energy(world, world.balls[0]);
    CHECK(run(world, 270).empty());
    // It leaves where cos(angle from the top) is 2/3 of what it was, and keeps that speed across.
    const double cosine = direction(89).y * 2 / 3;
    CHECK(world.balls[0].velocity.x == Approx(std::sqrt(600 * 100 * cosine) * cosine).epsilon(0.002));
    CHECK(energy(world, world.balls[0]) / before == near(1, restitution == 1 ? 1e-9 : 1e-3));
}

TEST_CASE("A soft ball comes to rest in a hollow, after few bounces") {
    World world = falling_world({570, 550}, GENERATE(0.0, 0.5, 0.8), {});
    Vec2 rest;
    SECTION("between two ramps") {
        world.barriers = {ramp_between({400, 300}, {600, 100}), ramp_between({600, 100}, {800, 300})};
        rest = {600, 100 + 20 * std::sqrt(2)};
    }
    SECTION("between a ramp and a wall") {
        world.balls[0].position = {1100, 400};
        world.barriers = {ramp_between({700, 600}, {1200, 100})};
        rest = {1190, 110 + 20 * std::sqrt(2)};
    }
    SECTION("between two bumpers") {
        world.balls[0].position = {595, 195};
        world.barriers = {bumper_at({540, 100}, 90), bumper_at({660, 100}, 90)};
        rest = {600, 180};
    }
    CHECK(run(world, 2400).size() < 200);
    CHECK(run(world, 600).empty());
    CHECK(is_near(world.balls[0].position, rest, 0.01));
    CHECK(world.balls[0].velocity == Vec2{});
}

TEST_CASE("A dead ball that slides under a ramp is wedged there at once") {
    World world = falling_world({100, 10}, 0, {ramp_between({300, 100}, {1100, 0})});
    world.balls[0].velocity = {500, 0};
    CHECK(run(world, 600).size() == 1);
    CHECK(world.balls[0].velocity == Vec2{});
    CHECK(deepest_in_pieces(world) < 1e-9);
}

TEST_CASE(
    "A soft ball that is driven into a narrow wedge stops where it fits no further, after few bounces") {
    // The gap shrinks by about the restitution at each bounce: from 10 to a 16th of the radius in 27 at 0.9.
    const double restitution = GENERATE(0.0, 0.5, 0.9);
    World world = falling_world({300, 12}, restitution, {ramp_between({200, 40}, {1200, 20})});
    world.balls[0].velocity = {900, 0};
    world.gravity = GENERATE(0.0, 600.0);
    Vec2 rest{700 - 1000 * (std::sqrt(1 + 0.02 * 0.02) - 1), 10};
    SECTION("between a ramp and the floor") {}
    SECTION("if only the floor is soft") {
        world.barriers[0].restitution = 1;
    }
    SECTION("as a disc") {
        world.balls = {disc_at({300, 12}, {900, 0}, 1, 10)};
        world.collisions = Collisions{};
    }
    SECTION("under a bumper") {
        world.barriers = {bumper_at({900, 1009.9}, 990)};
        rest.x = 900 - std::sqrt(1000 * 1000 - 999.9 * 999.9);
    }
    CAPTURE(restitution, world.gravity);
    CHECK(run(world, 240).size() < 100);
    CHECK(run(world, 240).empty());
    CHECK(is_near(world.balls[0].position, rest, 1e-3));
    CHECK(world.balls[0].velocity == Vec2{});
}

TEST_CASE("A soft ball that is thrown up into a narrow wedge stops there, and falls out") {
    World world = falling_world({602, 100}, GENERATE(0.0, 0.5),
                                {ramp_between({570, 50}, {581, 600}), ramp_between({630, 50}, {619, 600})});
    world.balls[0].velocity = {0, 2000};
    CHECK(run(world, 60).size() < 20);
    CHECK(world.balls[0].velocity.y < 0);
    CHECK(world.balls[0].velocity.y > -600 * 0.5);
}

TEST_CASE("A tight gap that a soft ball fits through is no wedge") {
    World world = falling_world({300, 10}, 0.9, {});
    world.gravity = 0;
    world.balls[0].velocity = {1000, 50};
    SECTION("under a bumper") {
        world.barriers = {bumper_at({300.5, 40.5}, 20)};
        world.balls[0].velocity = {100, 100};
    }
    SECTION("along a slot") {
        world.barriers = {ramp_between({300, 30.5}, {350, 30.5})};
    }
    SECTION("between two bumpers that are just a ball apart") {
        world.barriers = {bumper_at({500, 270}, 20), bumper_at({500, 330}, 20)};
        world.restitution = 0.5;
        world.balls[0] = {{400, 300.5}, {300, 0}};
    }
    const std::vector<Contact> contacts = run(world, 60);
    CHECK(contacts.size() > 1);
    for (const Contact& contact : contacts) CHECK_FALSE(contact.settled);
    CHECK(world.balls[0].velocity.x > 0);
}

TEST_CASE("A ball that is lively enough to get out of a wedge makes every bounce") {
    // The wedge holds a ball only if sin(angle) < (1 − e) / (1 + e). Here that is 0.1 against 0.005.
    World world = falling_world({500, 10.5}, 0.99, {ramp_between({200, 80}, {1200, -20})});
    world.gravity = 0;
    world.balls[0].velocity = {300, 0};
    for (const Contact& contact : run(world, 180)) CHECK_FALSE(contact.settled);
    CHECK(world.balls[0].velocity.x < 0);
}

TEST_CASE(
    "A ball rolls down a rough ramp at 3/5 g sin(angle), or slips if friction is under 2/5 tan(angle)") {
    const auto [friction, acceleration, rim_acceleration] =
        GENERATE(table<double, double, double>({{0.5, 0.6 * 360, 0.6 * 360}, {0.1, 360 - 48, 1.5 * 48}}));
    const Vec2 start = slope_top + down_slope * 10 + off_slope * 20;
    World world = falling_world(start, GENERATE(0.0, 0.5, 1.0),
                                {ramp_between(slope_top, slope_top + down_slope * 800)});
    world.barriers[0].friction = friction;
    CHECK(run(world, 120).empty());
    // A gap of 1e-14 from rounding is a hop of 1e-8 s, which friction feels.
    CHECK(is_near(world.balls[0].position, start + down_slope * (acceleration / 2), 1e-5));
    CHECK(is_near(world.balls[0].velocity, down_slope * acceleration, 1e-5));
    CHECK(world.balls[0].spin == near(-rim_acceleration / 10, 1e-5));
}

/// A ball at rest on a mover that goes right at 100, with a friction of 0.25.
World ball_on_rough_mover() {
    World world = falling_world({400, 120}, 0.5, {mover_at({400, 100}, {600, 20}, {200, 0}, 4)});
    world.barriers[0].friction = 0.25;
    return world;
}

TEST_CASE("A rough mover drags a ball at friction times g, until that rolls at 2/5 of the mover's speed") {
    World world = ball_on_rough_mover();
    double speed = 40;
    SECTION("a plain ball") {}
    SECTION("a disc, while others collide") {
        world.balls = {disc_at({400, 120}, {}, 1, 10), disc_at({800, 500}, {0, 0}, 1, 10),
                       disc_at({900, 500}, {-700, 0}, 1, 10)};
        world.balls[1].id = 1;
        world.balls[2].id = 2;
        world.barriers.push_back({{{0, 300}, {1200, 310}}});
        world.collisions = Collisions{};
    }
    SECTION("or goes with it, where balls cannot keep a spin") {
        world.bounces_stop_spin = true;
        speed = 100;
    }
    for (const Contact& contact : run(world, 120)) CHECK(contact.before.id != 0);
    CHECK(is_near(world.balls[0].velocity, {speed, 0}, 1e-6));
    CHECK(world.balls[0].position.x == near(400 + speed - speed * speed / (2 * 150), 1e-6));
    CHECK(world.balls[0].spin == near((100 - speed) / 10, 1e-6));
    run(world, 360 - 12);  // the mover turned round 1.9 s ago
    CHECK(is_near(world.balls[0].velocity, {-speed, 0}, 1e-6));
}

TEST_CASE("A slide on a rough mover is the limit of many small bounces") {
    World sliding = ball_on_rough_mover();
    World hopping = sliding;
    hopping.restitution = 1;
    hopping.balls[0].velocity.y = 6;  // a hop lasts 0.02 s, in which friction is worth a speed of 3
    CHECK(run(sliding, 25).empty());
    CHECK(run(hopping, 25).size() == 10);
    CHECK(sliding.balls[0].velocity.x == near(hopping.balls[0].velocity.x, 3));
    CHECK(sliding.balls[0].spin == near(hopping.balls[0].spin, 1.5 * 3 / 10));
}

TEST_CASE("An elastic ball keeps its energy while it skims along a floor and up and down ramps") {
    World world = falling_world({600, 10}, 1,
                                {ramp_between({0, 40}, {500, -10}), ramp_between({700, -10}, {1200, 40})});
    world.balls[0].velocity = {GENERATE(5.0, 150.0), 1};
    const double before = energy(world, world.balls[0]);
    run(world, 120 * 120);
    CHECK(energy(world, world.balls[0]) / before == near(1));
}

TEST_CASE("A lift carries a soft ball, which flies on when the lift turns") {
    World world = falling_world({600, 120}, 0, {mover_at({600, 100}, {200, 20}, {0, 200}, 2.01)});
    const double speed = 200 / 1.005;
    CHECK(run(world, 144).size() == 1);
    CHECK(world.balls[0].position.y == near(320 + speed * 0.195 - 300 * 0.195 * 0.195));
}

TEST_CASE("A mover pushes a dead ball through the air with no storm of bounces") {
    World world = box_with_ball({300, 300}, {});
    world.restitution = 0;
    world.air.drag = 0.01;
    world.barriers = {mover_at({200, 300}, {20, 100}, {600, 0}, 6)};
    CHECK(run(world, 300).size() == 1);
    CHECK(world.balls[0].position.x == near(720));
}

TEST_CASE("Soft discs come to rest in a funnel, and elastic ones keep their energy there") {
    const double restitution = GENERATE(0.0, 0.5, 1.0);
    World world = crowd_of_discs(20, 1, restitution);
    for (Ball& disc : world.balls) disc.position.y += 4.4;
    world.gravity = 9.81;
    world.restitution = restitution;
    world.barriers = {ramp_between({0, 4.2}, {6, 0.5}, 0.2), ramp_between({6, 0.5}, {12, 4.2}, 0.2),
                      bumper_at({6.1, 3.5}, 0.4)};
    const double before = total_energy(world);
    run(world, 120 * 30);
    if (restitution == 1) {
        CHECK(total_energy(world) / before == near(1));
    } else {
        CHECK(run(world, 120).empty());
        for (const Ball& disc : world.balls) CHECK(length(disc.velocity) < 0.05);
    }
    CHECK(deepest_overlap(world) < 1e-3);
    CHECK(deepest_in_pieces(world) < 1e-6);
}

}  // namespace
}  // namespace pong
