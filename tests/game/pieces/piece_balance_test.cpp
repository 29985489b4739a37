#include "game/games.hpp"
#include "game/tour/attempts.hpp"

// `pong_tests "[pieces][balance]" -s` prints the figures in docs/opponents.md.
namespace pong::contest {
namespace {

/// Between equals on warp, the share of returns that go on to meet a piece.
double percent_by_way_of_pieces(PlayerKind level) {
    Trial trial(court_named("warp", {"rules.points=40"}), level, level);
    bool is_fresh = false;
    int tricks = 0;
    trial.play_until([&] {
        for (const Contact& contact : trial.events.contacts) {
            tricks += is_fresh && contact.barrier ? 1 : 0;
            is_fresh = contact.touch == Touch::strike ||
                       (is_fresh && !contact.barrier && contact.touch != Touch::out);
        }
        return false;
    });
    return 100.0 * tricks / trial.match.returns;
}

TEST_CASE("Warp keeps at least 5 returns a point between two of normal", "[pieces][balance]") {
    const Entrant normal = computer(PlayerKind::normal);
    const Tally tally = series(court_named("warp"), normal, normal, 10);
    CHECK(1.0 * tally.returns / (tally.points + tally.points_against) >= 5);
}

TEST_CASE("On warp each level beats the one below", "[pieces][balance]") {
    for (std::size_t level = 1; level < levels.size(); ++level) {
        CAPTURE(level);
        const Tally tally =
            series(court_named("warp"), computer(levels[level]), computer(levels[level - 1]), 10);
        CHECK(tally.wins >= 8);
        CHECK(tally.percent_of_points() <= 85);
    }
}

TEST_CASE("On warp no fixed strategy takes over 40% of the points from expert", "[pieces][balance]") {
    for (const auto& [name, strategy] : fixed_strategies()) {
        CAPTURE(name);
        CHECK(series(court_named("warp"), strategy, computer(PlayerKind::expert), 2).percent_of_points() <=
              40);
    }
}

TEST_CASE("Hard sends more of its returns by way of a piece than normal does", "[pieces][balance]") {
    CHECK(percent_by_way_of_pieces(PlayerKind::hard) >= percent_by_way_of_pieces(PlayerKind::normal) + 10);
}

TEST_CASE("On pinball a practised player usually clears the table, and gold is rarer", "[pieces][balance]") {
    const Court court = court_named("pinball");
    const Attempts tries(court, challenger(court), 40);
    CAPTURE(tries.median(&Attempt::seconds), tries.percent(Medal::silver));
    CHECK(tries.percent(Medal::bronze) >= 60);
    CHECK(tries.percent(Medal::gold) == near(25, 15));
    CHECK(Attempts(court, computer(PlayerKind::still), 40).percent(Medal::bronze) == 0);
}

TEST_CASE("On pinball a beginner who follows the ball 150 ms late clears one table in four or more",
          "[pieces][balance]") {
    CHECK(Attempts(court_named("pinball"), tracker(18), 30).percent(Medal::bronze) >= 25);
}

TEST_CASE("On pinball, following the ball returns every first serve and ends its game", "[pieces][balance]") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        CAPTURE(seed);
        const Court court = court_named("pinball");
        const Play follower = tracker(0)(Player::one, seed);
        Match match = start_match(court, seed);
        Events events;
        while (match.phase != Phase::over && match.tick < Tick{300} * ticks_per_second) {
            step(court, match, {{follower(court, match), {}}}, events);
            if (match.returns == 0 && !events.contacts.empty())
                REQUIRE(events.contacts.front().touch != Touch::out);
        }
        CHECK(match.phase == Phase::over);
    }
}

}  // namespace
}  // namespace pong::contest
