#include "game/slam/slam.hpp"

#include "game/games.hpp"

namespace pong {
namespace {

/// A ball at 600 a second, which meets player 1's paddle after 541/600 s: 108.2 ticks.
struct Arriving : Trial {
    Arriving() : Trial(plain_match({"ball.velocity=[-600,0]", "rules.speed_up=1", "slam.boost=1.5"})) {}

    void push_until(Tick end, Input input = {}) {
        while (match.tick < end) tick(input);
    }
};

TEST_CASE("A push of 50 that begins at most 120 ms before the contact is a slam") {
    const auto [start, push, speed] = GENERATE(table<Tick, int, double>(
        {{108, 100, 900}, {94, 50, 900}, {93, 100, 600}, {100, 49, 600}, {100, -100, 600}, {109, 100, 600}}));
    Arriving trial;
    trial.push_until(start);
    trial.push_until(110, {push, 0});
    CHECK(trial.ball().velocity.x == near(speed));
}

TEST_CASE("Slamming a slam raises it again, and a plain return calms it") {
    Arriving trial;
    trial.ball().velocity.x = -900;
    trial.ball().slams = 1;
    const bool slams = GENERATE(false, true);
    trial.push_until(68);  // contact is at 72.1
    trial.push_until(75, {slams ? 100 : 0, 0});
    CHECK(trial.ball().velocity.x == near(slams ? 1350 : 600));
}

TEST_CASE("A mistimed push slows the paddle for half a second, in which it cannot slam") {
    Arriving trial;
    trial.push_until(60);
    trial.push_until(62, {100, 0});
    trial.push_until(90);
    trial.push_until(91, {0, 100});
    CHECK(trial.paddle(Player::one).position.y == near(300 + 0.4 * 7.5));
    trial.push_until(104);
    trial.push_until(110, {100, 0});
    CHECK(length(trial.ball().velocity) == near(600));
    trial.push_until(170);
    trial.push_until(171, {0, 100});
    CHECK(trial.paddle(Player::one).position.y == near(300 + 1.4 * 7.5));
}

TEST_CASE("A paddle that brushes upward bends the ball down along a circle, until it meets a wall") {
    Arriving trial;
    trial.push_until(108);
    trial.push_until(109, {0, 100});
    const double heading = degrees_of(trial.ball().velocity);
    trial.push_until(109 + ticks_per_second);
    CHECK(degrees_of(trial.ball().velocity) == near(heading - 20, 1e-3));  // 40 degrees in 1200
    CHECK(length(trial.ball().velocity) == near(600, 1e-3));
    trial.await(Touch::bounce);
    CHECK(trial.ball().spin == 0);
}

}  // namespace
}  // namespace pong
