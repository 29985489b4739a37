#include "net/play/guard.hpp"

#include <string>
#include <vector>

#include "game/rules/serve.hpp"
#include "net/play/linked_games.hpp"

namespace pong {
namespace {

/// `puck` with these discs, which the paddles can hit.
Court puck_with(const std::string& discs, std::vector<std::string> overrides = {}) {
    overrides.insert(overrides.begin(),
                     {"disc=[" + discs + "]", "collisions.paddles='on'", "rules.points=2", "rules.win_by=1"});
    return court_named("puck", overrides);
}

/// Whether the next tick must wait for player 2, whose face is at x = 1150.
bool needs_second_player(const Court& court, const Prizes& prizes = {}) {
    Match known = start_match(court, 1);
    known.prizes[Player::two] = prizes;
    Match after = known;
    Events events;
    step(court, after, {}, events);
    return depends_on(Player::two, court, known, {known.world.balls, after, events});
}

TEST_CASE("A disc is guarded from its own rim, unless it slides past the paddles", "[see-saw]") {
    const auto disc_at = [](int x) {
        return "{position=[" + std::to_string(x) + ", 300], radius=100, velocity=[240, 0]}";
    };
    CHECK(needs_second_player(puck_with(disc_at(1049))));  // it goes 2 in a tick
    CHECK_FALSE(needs_second_player(puck_with(disc_at(1030))));
    CHECK_FALSE(needs_second_player(puck_with(disc_at(1049), {"collisions.paddles='off'"})));
}

TEST_CASE("A disc that is knocked onto a paddle within the tick is guarded", "[see-saw]") {
    const std::string resting = "{position=[1110, 300], radius=20}";
    CHECK_FALSE(needs_second_player(puck_with(resting)));
    // The second goes 50 in a tick, and hands that on after the first 10.
    CHECK(
        needs_second_player(puck_with(resting + ", {position=[1060, 300], radius=20, velocity=[6000, 0]}")));
}

TEST_CASE("A disc that is flush with a paddle is guarded only if it may move into it", "[see-saw]") {
    const std::string flush = "{position=[1130, 300], radius=20}";
    CHECK_FALSE(needs_second_player(puck_with(flush)));
    CHECK(needs_second_player(puck_with("{position=[1130, 300], radius=20, velocity=[0.001, 0]}")));
    CHECK(needs_second_player(puck_with(flush + ", {position=[1090, 300], radius=20, velocity=[1e-7, 0]}")));
}

TEST_CASE("A disc that the other paddle may carry onto a paddle is guarded", "[see-saw]") {
    const auto with_first_paddle_at = [](const std::string& x) {
        return puck_with(
            "{position=[1128, 300], radius=20}",
            {"paddle1.side='bottom'", "paddle1.size=[100, 14]", "paddle1.position=[" + x + ", 300]"});
    };
    CHECK(needs_second_player(with_first_paddle_at("1057")));
    CHECK_FALSE(needs_second_player(with_first_paddle_at("900")));
}

TEST_CASE("A paddle that is growing is guarded near its ends, and not in its whole lane", "[see-saw]") {
    const auto needs_with_disc_at = [](const std::string& y) {
        return needs_second_player(puck_with("{position=[1157, " + y + "], radius=20}"), {.long_ticks = 100});
    };
    CHECK(needs_with_disc_at("400"));
    CHECK_FALSE(needs_with_disc_at("570"));
}

TEST_CASE("The plan looks past a puck that no paddle can hit, and sees the ball come off it", "[see-saw]") {
    const std::string puck = "{position=[1140, 500], radius=44, mass=1e9}";
    const Court court = puck_with(puck, {"collisions.paddles='off'"});
    Match match = start_match(court, 1);
    start_rally(match, {{987, 500}, {600, 0}});
    Events events;
    const NextTurn turn = next_turn(court, match, events);
    CHECK(turn.needs == PerPlayer<bool>{{true, false}});
    // It goes 100 to the puck and 1028 back to the face at x = 50, at 5 a tick. The guard is a tick wary.
    CHECK(turn.tick == (100 + 1028) / 5 - 1);
}

TEST_CASE("A user's court of discs gives the offline game and takes nothing back", "[see-saw]") {
    const std::string mixed =
        "{position=[300, 400], radius=70, mass=5, velocity=[-300, 140]},"
        "{position=[900, 400], radius=50, mass=2, velocity=[350, -90]},"
        "{position=[600, 500], radius=4, mass=0.1, velocity=[900, 700]}";
    const std::string in_both_lanes = "{position=[43, 500], radius=40}, {position=[1157, 100], radius=40}";
    const std::string heap =
        "{position=[1157, 30], radius=30}, {position=[1150, 90], radius=30}, {position=[1090, 30], "
        "radius=30}";
    const std::vector<Court> courts{
        puck_with(mixed), puck_with(mixed, {"collisions.restitution=0"}),
        puck_with(in_both_lanes),  // where the paddles jam them against the walls
        puck_with(heap, {"gravity=900", "restitution=0.6", "collisions.restitution=0.3"}),
        puck_with("{position=[600, 350], radius=150, velocity=[60, 200]}",
                  {"paddle1.position=[440, 100]", "paddle2.position=[760, 100]"})};
    const std::size_t index = GENERATE(0U, 1U, 2U, 3U, 4U);
    CAPTURE(index);
    const Setup setup = online_setup(courts[index]);
    const Seats seats{{thrasher(0), thrasher(1000)}};
    LinkedGames games(setup, seats, {.delay = 0.04, .jitter = 0.015, .loss = 0.05});
    games.play();
    games.check_against(setup, seats);
}

TEST_CASE("Gears, slams, prizes and several balls together give the offline game", "[see-saw]") {
    const Setup setup = online_setup(court_named(
        "slam", {"rules.points=6", "ball.count=3", "paddle1.size=[14,300]", "paddle2.size=[14,300]",
                 "bricks=[{position=[450,300],size=[20,90],gap=20,rows=['F','B','L','F','B']}]",
                 GENERATE("rules.gears=[{hit=1,speed=600}]", "rules.serve=carry",
                          "disc=[{position=[750,300],radius=60,mass=2}]")}));
    const Seats seats{{thrasher(0), thrasher(1000)}};
    LinkedGames games(setup, seats, {.delay = 0.04, .jitter = 0.015, .loss = 0.05});
    games.play();
    games.check_against(setup, seats);
}

}  // namespace
}  // namespace pong
