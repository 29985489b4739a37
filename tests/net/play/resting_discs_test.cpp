#include "net/play/resting_discs.hpp"

#include <string>
#include <vector>

#include "net/play/linked_games.hpp"

namespace pong {
namespace {

/// `classic`, whose paddles start at y = 248 to 352, with a disc of radius 20 by each.
Court with_disc_pair(const std::string& left, const std::string& right,
                     std::vector<std::string> overrides = {}) {
    overrides.push_back("disc=[{radius=20, " + left + "}, {radius=20, " + right + "}]");
    return court_named("classic", overrides);
}

PerPlayer<Tick> ticks_shown_in(double seconds, const Court& court) {
    LinkedGames games(online_setup(court), {{steady_seat(), steady_seat()}}, {.delay = 0.09});
    games.play(seconds);
    return {{games.shown_tick(Player::one), games.shown_tick(Player::two)}};
}

TEST_CASE("Slow discs that neither paddle can touch in time cost an online game nothing", "[see-saw]") {
    struct Pair {
        std::string left;
        std::string right;
        std::string gravity = "gravity=0";
    };
    const std::vector<Pair> pairs{
        {"position=[70, 300]", "position=[1130, 300]"},  // flush with each face
        {"position=[72, 300], velocity=[0, 5]", "position=[1128, 300], velocity=[-1, 0]"},
        {"position=[43, 30]", "position=[1157, 570]"},  // in each lane
        {"position=[43, 30], velocity=[2, 1]", "position=[1157, 570], velocity=[-2, 1]"},
        {"position=[43, 20]", "position=[1157, 20]", "gravity=900"}};
    for (const auto& [left, right, gravity] : pairs) {
        CAPTURE(left, right);
        const Court court = with_disc_pair(left, right, {gravity, "rules.wait=5"});
        const Court unhindered =
            with_disc_pair(left, right, {gravity, "rules.wait=5", "collisions.paddles='off'"});
        CHECK(ticks_shown_in(4, court) == ticks_shown_in(4, unhindered));
    }
}

TEST_CASE("With a disc resting by each paddle, a return loses only a round trip and a margin", "[see-saw]") {
    const Setup setup = online_setup(with_resting_discs({72, 100}));
    LinkedGames games(setup, ball_watchers(setup), {.delay = 0.04});
    games.play(20);
    // Each screen is slowed for every other return. A frame is lost at each end of the link.
    const Match& match = games.ends[Player::one].game.shown().match;
    const double lost = 20 - static_cast<double>(match.tick) * tick_seconds;
    REQUIRE(match.returns > 5);
    CHECK(lost <= (match.returns / 2.0 + 1) * (0.08 + 2 * 0.025 + 2 * link_frame));
}

TEST_CASE("Players who thrash about among slow discs have nothing taken back", "[see-saw]") {
    const std::vector<std::string> short_game{"rules.points=2", "rules.win_by=1"};
    const Court court =
        GENERATE_REF(with_disc_pair("position=[70, 300]", "position=[1130, 300]", short_game),
                     with_disc_pair("position=[72, 300], velocity=[-1, 30]",
                                    "position=[1128, 300], velocity=[2, 0]", short_game),
                     with_disc_pair("position=[69, 400]", "position=[1131, 200]", short_game));
    const Setup setup = online_setup(court);
    const Seats seats{{thrasher(0), thrasher(1000)}};
    LinkedGames games(setup, seats, poor_link);
    games.play();
    games.check_against(setup, seats);
}

TEST_CASE("While each player can move a disc in every tick, a tick takes one crossing", "[see-saw]") {
    const Court court = with_disc_pair("position=[43, 372]", "position=[1157, 372]", {"rules.wait=5"});
    // So neither side can show a tick before it has the other's input for it.
    for (const Player player : both_players) {
        Match match = start_match(court, 1);
        Inputs inputs;
        inputs[player].y = full_push;
        Events events;
        step(court, match, inputs, events);
        CHECK(match.world.balls.at(player == Player::one ? 0 : 1).position.y > 372);
    }
    // A crossing takes six frames, and a tick that is slowed may take one more.
    for (const Tick ticks : ticks_shown_in(10, court)) {
        CHECK(ticks >= 600 / 7);
        CHECK(ticks <= 600 / 6);
    }
}

}  // namespace
}  // namespace pong
