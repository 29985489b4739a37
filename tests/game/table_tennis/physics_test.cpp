#include <fmt/format.h>

#include "game/games.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

constexpr double resting_height = 0.76 + 0.02;  // of the ball's centre, on the table

struct Landing {
    double distance = 0;
    double seconds = 0;
    Contact contact;
};

/// A shot from 0.30 above the surface of a table that is long enough for anything, and has its net far
/// behind.
Landing shoot(Vec2 velocity, double spin) {
    Trial trial(court_named(
        "table-tennis",
        {"rules.kind=free", "size=[100,30]", "table.position=[50,0.76]", "table.length=99", "table.net=0.1",
         "paddle1.position=[1,2]", "paddle2.position=[99,2]", "ball.position=[51,1.06]",
         fmt::format("ball.velocity=[{},{}]", velocity.x, velocity.y), fmt::format("ball.spin={}", spin)}));
    REQUIRE(trial.await(Touch::bounce));
    const Contact contact = trial.events.contacts.at(0);
    return {contact.before.position.x - 51,
            static_cast<double>(trial.match.tick - 1) * tick_seconds + contact.time, contact};
}

/// The same shot by the midpoint rule, in steps of 50 microseconds.
double finely_integrated(Vec2 velocity, double spin) {
    constexpr double dt = 5e-5;
    const auto acceleration = [&](Vec2 v) {
        return Vec2{0, -9.81} - v * (0.13125 * length(v)) + Vec2{-v.y, v.x} * (0.003351 * spin);
    };
    Vec2 position{0, 1.06};
    while (position.y > resting_height) {
        const Vec2 midway = velocity + acceleration(velocity) * (dt / 2);
        position = position + midway * dt;
        velocity = velocity + acceleration(midway) * dt;
    }
    return position.x - velocity.x * (position.y - resting_height) / velocity.y;
}

TEST_CASE("A ball dropped from 30 cm rebounds about 23 cm") {
    Trial trial(
        court_named("table-tennis", {"rules.kind=free", "ball.position=[1.4,1.08]", "ball.velocity=[0,0]"}));
    REQUIRE(trial.await(Touch::bounce));
    trial.play_until([&] { return trial.ball().velocity.y <= 0; });
    CHECK(trial.ball().position.y - resting_height == near(0.23, 0.007));
}

TEST_CASE("The reference shots land where they should: topspin dips and backspin floats") {
    const auto [spin, distance, seconds] = GENERATE(
        table<double, double, double>({{0, 2.986, 0.366}, {-300, 2.048, 0.237}, {150, 4.041, 0.533}}));
    const Landing landing = shoot({10, 1}, spin);
    CHECK(landing.distance == near(distance, 0.002));
    CHECK(landing.seconds == near(seconds, 0.001));
}

TEST_CASE("Landing points are within 5 mm of a fine integration, at any speed and spin of real play") {
    Random random{9};
    for (int shot = 0; shot < 60; ++shot) {
        const double speed = random.between(2, 34);
        const Vec2 velocity = direction(random.between(-20, 30)) * speed;
        const double spin = random.between(-800, 300);
        REQUIRE(shoot(velocity, spin).distance == near(finely_integrated(velocity, spin), 0.005));
    }
}

TEST_CASE("The table trades spin for speed as the model says: topspin kicks on and backspin checks") {
    for (const double spin : {-600.0, -150.0, 0.0, 200.0}) {
        const Contact contact = shoot({4, 0}, spin).contact;
        const auto [vx, vy] = contact.before.velocity;
        const double slip = vx + 0.02 * spin;
        const double alpha = std::min(0.4, 0.25 * 1.905 * std::abs(vy) / std::abs(slip));
        CHECK(contact.after.velocity.x == near(vx - alpha * slip));
        CHECK(contact.after.velocity.y == near(-0.905 * vy));
        CHECK(contact.after.spin == near(spin - 3 * alpha * slip / 0.04));
        CHECK((contact.after.velocity.x > vx) == (spin == -600));
    }
}

TEST_CASE("A 34 m/s smash passes through neither the net, the table nor a racket, and the net deadens it") {
    const auto first_contact = [](const std::string& position, const std::string& velocity) {
        Trial trial(court_named(
            "table-tennis", {"rules.kind=free", "ball.position=" + position, "ball.velocity=" + velocity}));
        trial.play_until([&] { return !trial.events.contacts.empty(); });
        return trial.events.contacts.at(0);
    };
    CHECK(first_contact("[1.6,0.85]", "[34,0]").surface == Surface::net);
    CHECK(length(first_contact("[1.6,0.85]", "[34,0]").after.velocity) < 3.4);
    CHECK(first_contact("[2.6,1.5]", "[10,-32.5]").surface == Surface::table);
    CHECK(first_contact("[2.6,1.1]", "[34,0]").surface == Surface::paddle2);
}

TEST_CASE("A racket passes on its velocity: a faster swing is a faster shot, and brushing gives spin") {
    const auto stroke = [](Vec2 velocity, double spin) {
        return strike({.velocity = velocity, .response = Racket{}}, {{}, {-5, 0}, spin}, 0.02);
    };
    CHECK(stroke({0, 0}, 0).velocity.x == near(0.8 * 5));
    CHECK(stroke({3, 0}, 0).velocity.x == near(3 + 0.8 * 8));
    CHECK(stroke({0, 4}, 0).spin == near(-0.6 * 4 / 0.02));  // up is topspin
    CHECK(stroke({0, -4}, 0).spin == near(0.6 * 4 / 0.02));
    CHECK(stroke({0, 4}, 200).spin < 0);  // and it can reverse the rival's
}

TEST_CASE("A racket strikes once per stroke, even when it runs on through the ball") {
    Trial trial(court_named(
        "table-tennis", {"rules.kind=free", "drag=3", "paddle1.swing=0", "gravity=0",
                         "paddle1.position=[0.2,1.5]", "ball.position=[0.3,1.5]", "ball.velocity=[0,0]"}));
    int strikes = 0;
    for (int tick = 0; tick < 90; ++tick) {
        trial.tick(Input{100, 0});
        strikes +=
            static_cast<int>(std::ranges::count(trial.events.contacts, Surface::paddle1, &Contact::surface));
    }
    CHECK(strikes == 1);
}

}  // namespace
}  // namespace pong
