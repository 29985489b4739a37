#include "game/computer/contest.hpp"
#include "game/games.hpp"

// `pong_tests "[balance]" -s` prints the figures in docs/opponents.md.
namespace pong::contest {
namespace {

constexpr std::array match_courts{"classic", "slam", "barriers", "arcade", "mirror", "bricks", "puck"};

Tally against(const std::string& court, const Entrant& who, PlayerKind rival, int games) {
    return series(court_named(court), who, computer(rival), games);
}

TEST_CASE("Each level beats the one below, which still takes its share of the points", "[balance]") {
    const std::string court = GENERATE("classic", "slam", "puck");
    for (std::size_t level = 1; level < levels.size(); ++level) {
        CAPTURE(court, level);
        const int games = court == "puck" ? 15 : 30;  // a game with the puck costs four times as much
        const Tally tally = against(court, computer(levels[level]), levels[level - 1], games);
        CHECK(tally.wins >= games * 4 / 5);
        CHECK(tally.percent_of_points() <= 85);
    }
}

TEST_CASE("The scripted beginner beats easy more often than not, but not always, and loses to hard",
          "[balance]") {
    const int wins = against("classic", beginner(), PlayerKind::easy, 100).wins;
    CHECK(wins > 50);
    CHECK(wins < 85);
    CHECK(against("classic", beginner(), PlayerKind::hard, 30).wins < 3);
}

TEST_CASE("Normal is a fair fight for a casual player", "[balance]") {
    const Entrant casual = practised({.reaction = 0.3, .error = 2});
    CHECK(against("classic", casual, PlayerKind::normal, 20).percent_of_points() == near(50, 12));
}

TEST_CASE("Keeping the pointer on the ball loses at least 3 games in 10 to hard and expert", "[balance]") {
    const PlayerKind level = GENERATE(PlayerKind::hard, PlayerKind::expert);
    CHECK(against("classic", tracker(12), level, 20).wins <= 14);  // 100 ms behind
    CHECK(against("classic", tracker(18), level, 10).wins < 5);    // 150 ms
}

TEST_CASE("Following the ball wins at most a quarter of its games against expert", "[balance]") {
    const std::string court = GENERATE("classic", "barriers");
    CAPTURE(court);
    CHECK(against(court, computer(PlayerKind::follow), PlayerKind::expert, 8).wins <= 2);
}

TEST_CASE("No fixed strategy takes over 40% of the points from expert", "[balance]") {
    for (const std::string court : match_courts) {
        for (const auto& [name, strategy] : fixed_strategies()) {
            // No ball outruns a paddle between mirrors, where no shot can be aimed.
            if (court == "mirror" && (name == "follow" || name.starts_with("track"))) continue;
            CAPTURE(court, name);
            CHECK(against(court, strategy, PlayerKind::expert, court == "barriers" ? 4 : 2)
                      .percent_of_points() <= 40);
        }
    }
}

TEST_CASE("Against hard, modest aim takes 5 points in 100 more than waiting does, and bold aim 10",
          "[balance]") {
    const Tally waiting = against("classic", practised(), PlayerKind::hard, 40);
    const Tally aiming =
        against("classic", practised({.aim = far_corner, .relish = 50}), PlayerKind::hard, 40);
    CAPTURE(waiting.percent_of_points());
    CHECK(aiming.percent_of_points() >= waiting.percent_of_points() + 10);
    const Entrant modest = practised({.aim = far_corner, .relish = 50, .furthest = 0.25});
    CHECK(against("classic", modest, PlayerKind::hard, 40).percent_of_points() >=
          waiting.percent_of_points() + 5);
}

TEST_CASE("Timed slams take 15 points in 100 more from expert than plain returns do", "[balance]") {
    const auto share = [](Slamming slamming) {
        return against("slam", practised({.slamming = slamming}), PlayerKind::expert, 10).percent_of_points();
    };
    CHECK(share(Slamming::timed) >= share(Slamming::none) + 15);
}

TEST_CASE("A match between experts is over in ten minutes", "[balance]") {
    for (const std::string court : match_courts) {
        const Tally tally = against(court, computer(PlayerKind::expert), PlayerKind::expert, 6);
        CAPTURE(court, tally.mean_minutes);
        CHECK(tally.most_minutes <= 10);
    }
}

TEST_CASE("A steady player has a good run on a court for one, and it ends", "[balance]") {
    const std::string court = GENERATE("solo", "gravity", "multiball");
    const Tally tally = against(court, practised(), PlayerKind::still, 4);
    CAPTURE(court);
    CHECK(tally.returns >= 4 * 15);
    CHECK(tally.most_minutes <= 10);
}

TEST_CASE("Timed slams win, and holding or mashing does worse than never slamming", "[balance]") {
    const auto against_plain = [](Slamming slamming) {
        return series(court_named("slam"), practised({.slamming = slamming}), practised(), 10);
    };
    CHECK(against_plain(Slamming::timed).wins >= 7);
    CHECK(against_plain(Slamming::held).percent_of_points() < 35);
    CHECK(against_plain(Slamming::mashed).percent_of_points() < 35);
}

TEST_CASE("The higher its level, the more of its returns the computer slams and curves", "[balance]") {
    std::pair below{0.0, 0.0};
    for (const PlayerKind level : levels) {
        Trial trial(court_named("slam", {"rules.points=60"}), level, level);
        double slams = 0;
        double sweeps = 0;
        trial.play_until([&] {
            slams += trial.events.slam ? 1 : 0;
            for (const Contact& contact : trial.events.contacts) {
                if (contact.touch != Touch::strike) continue;
                sweeps += std::abs(trial.inputs[player_of(contact.surface).value()].y) == full_push ? 1 : 0;
            }
            return false;
        });
        const std::pair shares{slams / trial.match.returns, sweeps / trial.match.returns};
        CHECK(shares.first > below.first);
        CHECK(shares.second > below.second);
        below = shares;
    }
}

TEST_CASE("The scripted player sends a return to the side that it is told to") {
    const double target = GENERATE(300.0, 700.0);
    Trial trial(court_named("gravity", {"ball.position=[500,500]", "ball.velocity=[0,-100]"}));
    ScriptedPlayer script(Player::one, 1, {.aim = [&](const Match&, Player) { return Vec2{target, 400}; }});
    while (trial.match.returns == 0 && trial.match.phase != Phase::over)
        trial.tick(script.decide(trial.court, trial.match));
    while (trial.ball().position.y < 300) trial.tick();
    CHECK((trial.ball().position.x - 500) / (target - 500) > 0.3);
}

}  // namespace
}  // namespace pong::contest
