// Start here. A surface can push only straight out from itself, so a bounce flips the part of the
// velocity that heads into it and leaves the other part alone. Everything below follows from that.

#include "pong/physics/bounce.hpp"

#include "physics/worlds.hpp"
#include "pong/game/random.hpp"

namespace pong {
namespace {

constexpr Vec2 ceiling = inward(Side::top);
constexpr Vec2 right_wall = inward(Side::right);

TEST_CASE("A ball at (5, 5) leaves the ceiling at (5, -5)") {
    CHECK(reflect({5, 5}, ceiling) == Vec2{5, -5});
}

TEST_CASE("A side wall flips vx alone") {
    CHECK(reflect({3, 4}, right_wall) == Vec2{-3, 4});
}

TEST_CASE("A corner flips both, and sends the ball back the way it came") {
    CHECK(reflect({3, 4}, ceiling + right_wall) == Vec2{-3, -4});
}

TEST_CASE("A ball that is already leaving a surface is left alone") {
    CHECK(reflect({5, 5}, {1, 0}) == Vec2{5, 5});
    CHECK(reflect({5, -5}, ceiling) == Vec2{5, -5});
}

TEST_CASE("In at 45 degrees is out at 45 degrees") {
    World world = box_with_ball({100, 340}, {-200, -200});
    add_paddle(world, Mirror{});
    const Contact contact = run(world, 30).at(0);

    CHECK(contact.surface == Surface::paddle1);
    CHECK(degrees_of(contact.before.velocity * -1) == near(45));  // came from 45° above the normal
    CHECK(degrees_of(contact.after.velocity) == near(-45));       // leaves 45° below it
}

TEST_CASE("An elastic bounce keeps the kinetic energy to the last bit") {
    Random random{1};
    for (int shot = 0; shot < 1000; ++shot) {
        const Vec2 before{random.between(-1e6, 1e6), random.between(0, 1e6)};
        const Vec2 after = reflect(before, ceiling);
        REQUIRE(dot(after, after) / 2 == dot(before, before) / 2);
    }
}

TEST_CASE("An inelastic bounce gives back only a share of the speed into the surface") {
    CHECK(reflect({6, 8}, ceiling, 0.5) == Vec2{6, -4});
}

/// The velocity after a ball meets the paddle this far above its centre. The paddle is 100 long.
Vec2 return_of(Response response, double offset, Vec2 incoming = {-300, 0}) {
    World world = box_with_ball({}, {});
    return strike(add_paddle(world, response), {{60, 300 + offset}, incoming}, 10).velocity;
}

TEST_CASE("An aimed paddle turns the ball 0.6 degrees for each percent off centre") {
    CHECK(return_of(Aimed{0.6}, 0) == Vec2{300, 0});
    CHECK(degrees_of(return_of(Aimed{0.6}, 25)) == near(15));
    CHECK(degrees_of(return_of(Aimed{0.6}, -50)) == near(-30));
    CHECK(degrees_of(return_of(Aimed{0.8021}, 25)) == near(20.05, 0.005));
}

TEST_CASE("An aimed paddle keeps the speed and forgets the incoming angle") {
    const Vec2 out = return_of(Aimed{0.6}, 25, {-300, -400});
    CHECK(length(out) == near(500));
    CHECK(degrees_of(out) == near(15));
}

TEST_CASE("The upper or right half of an aimed paddle sends the ball up or right, on every edge") {
    for (const Side side : all_sides) {
        const Vec2 along = on_axis(slide_axis(side), 1);
        const Paddle paddle{.side = side, .size = along * 100, .response = Aimed{0.6}};
        const Vec2 out = strike(paddle, {along * 50, inward(side) * -200}, 10).velocity;
        CHECK(dot(out, along) == near(100));  // 200 sin 30°
        CHECK(dot(out, inward(side)) == near(100 * std::sqrt(3)));
    }
}

TEST_CASE("However strong the aim, the ball leaves the paddle") {
    CHECK(return_of(Aimed{10}, 50).x > 0);
}

TEST_CASE("The grace returns a tiny ball up to 5% past either end, and no further") {
    const auto is_returned = [](double offset) {
        World world = box_with_ball({100, 300 + offset}, {-300, 0});
        world.ball_radius = 0.001;
        add_paddle(world, Aimed{}).grace = 0.05;
        return !run(world, 25).empty();
    };
    CHECK(is_returned(54.9));
    CHECK(is_returned(-54.9));
    CHECK_FALSE(is_returned(55.1));
    CHECK_FALSE(is_returned(-55.1));
}

TEST_CASE("The ends and the back of an aimed paddle are mirrors") {
    World onto_end = box_with_ball({44, 400}, {10, -300});
    add_paddle(onto_end, Aimed{});
    CHECK(run(onto_end, 30).at(0).after.velocity == Vec2{10, 300});

    World onto_back = box_with_ball({20, 330}, {100, 20});
    add_paddle(onto_back, Aimed{});
    CHECK(run(onto_back, 20).at(0).after.velocity == Vec2{-100, 20});
}

TEST_CASE("A paddle's end gives back all the speed, however dead the walls are") {
    World world = box_with_ball({44, 400}, {10, -300});
    world.restitution = 0.5;
    add_paddle(world);
    CHECK(run(world, 30).at(0).after.velocity == Vec2{10, 300});
}

TEST_CASE("Our own sine and cosine agree with the C library's") {
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const double radians = tenths * std::numbers::pi / 1800;
        REQUIRE(length(direction(tenths / 10.0) - Vec2{std::cos(radians), std::sin(radians)}) < 4e-15);
    }
}

}  // namespace
}  // namespace pong
