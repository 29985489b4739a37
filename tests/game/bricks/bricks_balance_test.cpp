#include "game/computer/contest.hpp"
#include "game/games.hpp"

namespace pong::contest {
namespace {

TEST_CASE("Neither side of the bricks court is the better one", "[balance]") {
    const Court court = court_named("bricks");
    PerPlayer<int> points;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        Trial trial(court, PlayerKind::normal, PlayerKind::normal, seed);
        REQUIRE(trial.finish());
        for (const Player player : both_players) points[player] += trial.match.score[player];
    }
    // Three standard deviations of a fair coin over 400 points.
    CHECK(100.0 * points[Player::one] / (points[Player::one] + points[Player::two]) == near(50, 7.5));
}

TEST_CASE("Missing on purpose while the rival has a prize does not pay", "[balance]") {
    const Entrant honest = computer(PlayerKind::hard);
    const Entrant ducking = [&](Player player, std::uint64_t seed) -> Play {
        return [player, play = honest(player, seed)](const Court& court, const Match& match) {
            const Input input = play(court, match);
            const Prizes& theirs = match.prizes[other(player)];
            return theirs.long_ticks > 0 || theirs.fast_ticks > 0 ? Input{0, -full_push} : input;
        };
    };
    const Court court = court_named("bricks");
    CHECK(series(court, ducking, honest, 8).percent_of_points() <
          series(court, honest, honest, 8).percent_of_points() - 10);
}

}  // namespace
}  // namespace pong::contest
