#include "game/rules/stall.hpp"

#include "game/games.hpp"

namespace pong {
namespace {

TEST_CASE("The computer's match ends on a court where balls are too slow to arrive") {
    const std::string change =
        GENERATE("drag=0.001", "drag=1", "rules.speed_up=0.9", "rules.gears=[{hit=2,speed=1}]");
    INFO(change);
    Trial trial(plain_match({change}), PlayerKind::normal, PlayerKind::normal);
    CHECK(trial.finish());
}

TEST_CASE("A dead ball scores only after 15 minutes, and then against whoever sent it") {
    Trial trial(
        plain_match({"rules.gears=[{hit=1,speed=1}]", "paddle1.size=[14,590]", "paddle2.size=[14,590]"}));
    REQUIRE(trial.play_until([&] { return trial.events.ruling && trial.events.ruling->scorer; }));
    CHECK(trial.events.ruling->call == Call::dead_ball);
    CHECK(trial.match.tick >= Tick{15} * 60 * ticks_per_second);
    CHECK(trial.match.score[other(trial.match.striker)] == 1);
}

}  // namespace
}  // namespace pong
