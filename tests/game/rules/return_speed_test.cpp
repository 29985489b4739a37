#include "game/games.hpp"

namespace pong {
namespace {

struct StraightReturn {
    double arrives_at = 600;
    int slams_before = 0;
    bool was_fast = false;
    bool is_slam = false;
    bool is_fast = false;
};

/// The speed at which player 1 sends back a straight ball. A serve is 600, and a slam's boost is 1.5.
double speed_after(const StraightReturn& shot, const std::string& rule) {
    Trial trial(plain_match({"ball.speed=600", "ball.velocity=[-600,0]", "rules.speed_up=1", "slam.boost=1.5",
                             "barrier=[{position=[800,550],size=[20,20],hits=1}]", rule}));
    trial.ball() = {.position = {59.1, 300},  // 0.1 from the paddle
                    .velocity = {-shot.arrives_at, 0},
                    .id = trial.ball().id,
                    .slams = static_cast<std::uint8_t>(shot.slams_before),
                    .is_charged = shot.was_fast};
    trial.match.prizes[Player::one].fast_ticks = shot.is_fast ? 100 : 0;
    trial.tick(Input{shot.is_slam ? full_push : 0, 0});
    return trial.ball().velocity.x;
}

TEST_CASE("Slams and a fast shot multiply a gear's speed, and a plain return goes at the gear's own") {
    const std::string gear = "rules.gears=[{hit=1,speed=500}]";
    CHECK(speed_after({}, gear) == near(500));
    CHECK(speed_after({.is_slam = true}, gear) == near(750));
    CHECK(speed_after({.arrives_at = 750, .slams_before = 1, .is_slam = true}, gear) == near(1125));
    CHECK(speed_after({.arrives_at = 1125, .slams_before = 2}, gear) == near(500));
    CHECK(speed_after({.is_fast = true}, gear) == near(675));
    CHECK(speed_after({.arrives_at = 675, .was_fast = true}, gear) == near(500));
    CHECK(speed_after({.is_slam = true, .is_fast = true}, gear) == near(1012.5));
}

TEST_CASE("Taking back speed that a ball has lost already stops at half a serve's") {
    CHECK(speed_after({.arrives_at = 400, .slams_before = 3, .was_fast = true}, "gravity=0") == near(300));
    CHECK(speed_after({.arrives_at = 200, .slams_before = 3}, "gravity=0") == near(200));
}

TEST_CASE("A ball that a disc of its own mass would stop keeps half a serve's speed, except in free play") {
    const auto [kind, speed] =
        GENERATE(table<std::string, double>({{"match", 300}, {"survival", 300}, {"free", 0}}));
    Trial trial(plain_match({"ball.speed=600", "ball.velocity=[600,0]", "rules.kind=" + kind,
                             "disc=[{position=[800,300],radius=30}]"}));
    REQUIRE(trial.await(Touch::bounce));
    CHECK(length(trial.match.world.balls.at(1).velocity) == near(speed));
}

}  // namespace
}  // namespace pong
