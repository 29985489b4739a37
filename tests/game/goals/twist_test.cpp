#include "game/goals/twist.hpp"

#include "game/games.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

/// A match to 5, so that the third point is halfway.
Court court_with_twist(const std::string& twist, const std::string& more = "gravity=0") {
    return plain_match(
        {"rules.points=5", "rules.win_by=1",
         "goal={task='win',within='conceded',gold=0,silver=1,habit='camps',twist='" + twist + "'}", more});
}

/// Puts a ball behind player 2, and plays on to the next serve.
void give_first_player_points(Trial& trial, int points) {
    for (int point = 0; point < points; ++point) {
        if (trial.match.phase == Phase::waiting) REQUIRE(trial.await_serve());
        trial.match.world.balls = {{{1190, 300}, {600, 0}}};
        REQUIRE(trial.await_serve());
    }
}

TEST_CASE("A twist changes nothing before halfway, and one thing from then on") {
    const auto [twist, balls, own, rivals, gravity] =
        GENERATE(table<std::string, std::size_t, double, double, double>({{"doubles", 2, 1, 1, 0},
                                                                          {"grows", 1, 1, 1.5, 0},
                                                                          {"shrinks", 1, 0.75, 1, 0},
                                                                          {"pulls", 1, 1, 1, 300}}));
    CAPTURE(twist);
    Trial trial(court_with_twist(twist));
    const double usual = trial.paddle(Player::one).length();
    give_first_player_points(trial, 2);
    CHECK(steps_to_halfway(trial.court, trial.match) == 1);
    CHECK((trial.match.world.balls.size() == 1 && trial.match.world.gravity == 0));
    CHECK((trial.paddle(Player::one).length() == usual && trial.paddle(Player::two).length() == usual));
    for (int point = 3; point <= 4; ++point) {
        give_first_player_points(trial, 1);
        CHECK(trial.match.world.balls.size() == balls);
        CHECK(trial.paddle(Player::one).length() == near(own * usual));
        CHECK(trial.paddle(Player::two).length() == near(rivals * usual));
        CHECK(trial.match.world.gravity == gravity);
    }
}

TEST_CASE("A camper that moves waits at the top from halfway") {
    const int points = GENERATE(2, 3);
    Trial trial(court_with_twist("moves", "rules.wait=3"), PlayerKind::still, PlayerKind::hard);
    give_first_player_points(trial, points);
    CHECK((trial.paddle(Player::two).position.y > 300) == (points == 3));
}

TEST_CASE("Half of the bricks is halfway, rounded up") {
    Trial trial(plain_match({"bricks=[{position=[800,300],size=[20,40],rows=['1','1','1']}]",
                             "goal={task='clear',within='returns',gold=1,silver=2,twist='shrinks'}"}));
    trial.match.world.damage = {1, 0, 0};
    CHECK_FALSE(twist_in_force(trial.court, trial.match));
    trial.match.world.damage = {1, 0, 1};
    CHECK(twist_in_force(trial.court, trial.match) == Twist::shrinks);
}

TEST_CASE("A saved replay plays through a twist to the same end") {
    const Court court = court_with_twist(GENERATE("moves", "doubles", "grows", "shrinks", "pulls"));
    Recording recording({court, {{PlayerKind::expert, PlayerKind::easy}}, 1});
    recording.play_to(Tick{600} * ticks_per_second);
    REQUIRE(twist_in_force(court, recording.match()));
    const Scratch scratch;
    scratch.write("twist.toml", replay_text(recording.replay()));
    const Playback playback = play_through(load_replay(scratch.folder / "twist.toml"), {});
    CHECK_FALSE(playback.divergence());
    CHECK(hash(playback.match()) == hash(recording.match()));
}

TEST_CASE("A twist that cannot happen on its court is refused") {
    const auto [twist, more, words] = GENERATE(table<std::string, std::string, std::string>({
        {"sulks", "gravity=0", "goal.twist"},
        {"moves", "goal.habit=chases", "needs habit"},
        {"doubles", "disc=[{position=[600,100],radius=20}]", "discs"},
        {"shrinks", "paddle1.bounce=racket", "racket"},
    }));
    CHECK(mentions(refusal_of([twist = twist, more = more] { court_with_twist(twist, more); }), words));
}

}  // namespace
}  // namespace pong
