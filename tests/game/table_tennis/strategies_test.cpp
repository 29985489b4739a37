#include "game/games.hpp"
#include "game/table_tennis/fixed_strategies.hpp"
#include "game/table_tennis/mark_strategies.hpp"

namespace pong {
namespace {

void check_against_expert(const Court& court, const FixedStrategy& strategy, int points) {
    const Outcome outcome = play_against(PlayerKind::expert, court, strategy, points);
    CAPTURE(strategy.place.x, strategy.place.y, strategy.follows, strategy.swing.x, strategy.swing.y);
    CHECK(outcome.won <= 0.4 * outcome.points);
}

void check_against_expert(const Court& court, const MarkStrategy& strategy, int points) {
    const Outcome outcome = play_against(PlayerKind::expert, court, strategy, points);
    CAPTURE(strategy.behind, strategy.height, strategy.follows, strategy.delay);
    CHECK(outcome.won < 0.4 * outcome.points);
}

TEST_CASE("At table tennis the strongest fixed strategies take at most 40% of points from expert",
          "[balance]") {
    const Court court = court_named("table-tennis");
    for (const FixedStrategy& strategy : {FixedStrategy{{-0.45, 0.13}},
                                          {{-0.3, 0.13}, false, {0, full_push}},
                                          {{0, 0.45}, false, {0, -full_push}},
                                          {{-0.3, 0.3}, true, {0, full_push}}})
        check_against_expert(court, strategy, 150);
}

// Too slow for every run. Ask for it by its tag after retuning the court or the computer.
TEST_CASE("At table tennis no fixed strategy takes over 40% of points from expert", "[.racket-search]") {
    const Court court = court_named("table-tennis");
    for (const FixedStrategy& strategy : fixed_strategies()) {
        if (play_against(PlayerKind::expert, court, strategy, 30).won > 4)
            check_against_expert(court, strategy, 300);
    }
}

TEST_CASE("At table tennis waiting behind the landing mark takes under 40% of points from expert",
          "[balance]") {
    const Court court = court_named("table-tennis");
    for (const MarkStrategy& strategy : {MarkStrategy{.behind = 0.05},
                                         {.behind = 0.12},
                                         {.behind = 0.3, .height = -0.08, .follows = true},
                                         {.behind = 0.45, .follows = true, .delay = 15}})
        check_against_expert(court, strategy, 100);
}

TEST_CASE("At table tennis no strategy without a stroke takes 40% of points from expert",
          "[.racket-search]") {
    const Court court = court_named("table-tennis");
    for (const MarkStrategy& strategy : mark_strategies()) {
        if (play_against(PlayerKind::expert, court, strategy, 30).won > 4)
            check_against_expert(court, strategy, 300);
    }
}

TEST_CASE("At table tennis expert fetches a lob that spins back towards the net") {
    int returned = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Trial trial(
            court_named("table-tennis", {"ball.position=[2.6,2]", "ball.velocity=[1,0]", "ball.spin=200"}),
            PlayerKind::still, PlayerKind::expert, seed);
        trial.match.due = Due::far_half;
        REQUIRE(trial.await(Touch::bounce));
        REQUIRE(trial.ball().velocity.x < 0);
        trial.play_until([&] { return trial.events.ruling || trial.match.striker == Player::two; });
        returned += trial.events.ruling ? 0 : 1;
    }
    CHECK(returned >= 8);
}

TEST_CASE("At table tennis an attack by key is a risk, and a block is safe") {
    const auto share_landed = [](Input swing) {
        const Outcome outcome =
            play_against(PlayerKind::normal, court_named("table-tennis"), {{-0.3, 0.3}, true, swing}, 60);
        return static_cast<double>(outcome.landed) / outcome.strokes;
    };
    CHECK(share_landed({}) > 0.9);
    const double attack = share_landed({full_push, full_push});
    CHECK(attack > 0.5);
    CHECK(attack < 0.85);
}

TEST_CASE("At table tennis a game between experts averages under 10 real minutes", "[balance]") {
    constexpr int games = 8;
    double seconds = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        Trial trial(court_named("table-tennis"), PlayerKind::expert, PlayerKind::expert, seed);
        REQUIRE(trial.finish());
        seconds += static_cast<double>(trial.match.tick) * tick_seconds / trial.court.pace;
    }
    CHECK(seconds / games < 600);
}

}  // namespace
}  // namespace pong
