#include "game/games.hpp"

namespace pong {
namespace {

TEST_CASE("Between equals neither side has an edge") {
    int left_wins = 0;
    const Court court = court_named("classic");
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Trial trial(court, PlayerKind::easy, PlayerKind::easy, seed);
        trial.finish();
        left_wins += winner(court, trial.match) == Player::one ? 1 : 0;
    }
    CHECK(left_wins == near(200, 30));  // three standard deviations of a fair coin
}

TEST_CASE("Experts finish every game on every court, and do better there than easy") {
    for (const CourtEntry& entry : list_courts({})) {
        INFO(entry.id);
        const auto returns_by = [&](PlayerKind who) {
            double returns = 0;  // for each life, since doing a task sooner takes fewer
            for (std::uint64_t seed = 0; seed < (scoring(entry.court.value()) == Scoring::points ? 2U : 8U);
                 ++seed) {
                Trial trial(entry.court.value(), who, who, seed);
                REQUIRE(trial.finish());
                returns += trial.match.returns / (1.0 + trial.match.progress.conceded);
            }
            return returns;
        };
        CHECK(returns_by(PlayerKind::expert) > 1.5 * returns_by(PlayerKind::easy));
    }
}

TEST_CASE("The computer plays as well on any edge") {
    const std::string side = GENERATE("left", "right", "top", "bottom");
    Trial trial(parse_court("size = [600, 600]\nrules.kind = 'survival'\nedges." + side +
                                " = 'goal'\npaddle1.side = '" + side + "'",
                            "edge"),
                PlayerKind::expert);
    trial.finish();
    CHECK(trial.match.returns >= 10);
}

TEST_CASE("No level moves before it can have noticed the serve") {
    for (const PlayerKind level : levels) {
        Trial trial(court_named("classic", {"ball.velocity=[600,250]"}), PlayerKind::still, level);
        REQUIRE(trial.play_until([&] { return trial.inputs[Player::two] != Input{}; }));
        CHECK(trial.match.tick >= 18);  // 150 ms
    }
}

TEST_CASE("No level jitters") {
    for (const PlayerKind level : levels) {
        Trial trial(court_named("classic"), level, level);
        int turns = 0;
        int way = 0;
        int twitches = 0;  // dashes at full speed that are over in a frame, with no ball about to arrive
        int dash = 0;
        trial.play_until([&] {
            const int push = trial.inputs[Player::one].y;
            turns += push * way < 0 ? 1 : 0;
            way = push != 0 ? push : way;
            const std::vector<Ball>& balls = trial.match.world.balls;
            twitches +=
                push == 0 && dash > 0 && dash <= 2 && !balls.empty() && balls[0].position.x > 300 ? 1 : 0;
            dash = std::abs(push) == full_push ? dash + 1 : 0;
            return false;
        });
        CHECK(turns < trial.match.tick / ticks_per_second);  // under one a second
        CHECK(twitches == 0);
    }
}

/// Of first returns that a flawless player takes this far up their paddle, the share that come back.
double share_returned(PlayerKind level, double offset) {
    int returned = 0;
    constexpr int shots = 100;
    for (std::uint64_t seed = 0; seed < shots; ++seed) {
        Trial trial(court_named("classic", {"ball.velocity=[-900,130]"}), PlayerKind::human, level, seed);
        const Paddle& paddle = trial.paddle(Player::one);
        const Vec2 place =
            forecast(trial.match.world, trial.ball(), paddle).value().ball.position - Vec2{0, offset};
        while (trial.match.phase == Phase::rally && trial.match.rally < 2)
            trial.tick(steer_towards(paddle, place));
        returned += trial.match.rally == 2 ? 1 : 0;
    }
    return returned / double{shots};
}

TEST_CASE("No one shot beats hard or expert every time") {
    for (const double offset : {-64.0, -40.0, 0.0, 40.0, 64.0}) {
        CHECK(share_returned(PlayerKind::hard, offset) > 0.6);
        CHECK(share_returned(PlayerKind::expert, offset) > 0.8);
    }
}

TEST_CASE("Every level seldom misses a ball that comes straight") {
    for (const PlayerKind level : levels) CHECK(share_returned(level, 0) > 0.9);
}

TEST_CASE("The computer is on its way to most of the balls that it misses") {
    Trial trial(court_named("classic", {"rules.points=40"}), PlayerKind::expert, PlayerKind::normal);
    const Paddle& paddle = trial.paddle(Player::two);
    int misses = 0;
    int stretches = 0;
    bool was_behind = false;
    trial.play_until([&] {
        const bool is_behind =
            !trial.match.world.balls.empty() && trial.ball().position.x > paddle.box().low.x;
        if (is_behind && !was_behind) {
            ++misses;
            stretches += (trial.ball().position.y - paddle.position.y) * paddle.velocity.y > 0 ? 1 : 0;
        }
        was_behind = is_behind;
        return false;
    });
    CHECK(stretches > 0.7 * misses);
}

TEST_CASE("Aiming pays against normal") {
    CHECK(share_returned(PlayerKind::normal, 60) < share_returned(PlayerKind::normal, 0));
}

TEST_CASE("The expert aims away from its rival") {
    const auto mean_landing = [](const std::string& rival_at) {
        double sum = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Trial trial(court_named("classic", {"ball.velocity=[600,0]", "paddle1.position=" + rival_at}),
                        PlayerKind::still, PlayerKind::expert, seed);
            trial.await(Touch::strike);
            sum +=
                forecast(trial.match.world, trial.ball(), trial.paddle(Player::one)).value().ball.position.y;
        }
        return sum / 40;
    };
    CHECK(mean_landing("[43,520]") < 200);
    CHECK(mean_landing("[43,80]") > 400);
}

}  // namespace
}  // namespace pong
