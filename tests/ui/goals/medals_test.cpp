#include "ui/fit.hpp"
#include "ui/goals/goal_courts.hpp"
#include "ui/hooks.hpp"
#include "ui/play/score/stakes.hpp"

namespace pong {
namespace {

TEST_CASE("A goal waits to be read, and then shows its progress") {
    GoalVisit visit(two_return_court);
    visit.tap(Key::enter);
    visit.tap(Key::down);
    visit.wait(10 * ticks_per_second);
    CHECK(visit.match().tick == 0);
    for (const char* words : {"Clear every brick", "2 lives", "within 4 returns", "within 1 return", "Start"})
        CHECK(visit.sees(words));
    check_fit(visit);
    visit.choose("Start");
    visit.wait(1);
    CHECK_FALSE(visit.offers("Start"));
    CHECK(visit.sees("1 brick left"));
    CHECK(visit.sees("Gold: 1 return left"));
}

TEST_CASE("A limit of nothing is not called a range") {
    GoalVisit visit(rival_court);
    visit.tap(Key::enter, 2);
    CHECK(visit.sees("Gold: no points to spare"));
}

TEST_CASE("Clearing bricks alone shows no score or centre line, whichever rules keep it") {
    std::string text(two_return_court);
    const Court court =
        parse_court(text.replace(text.find("survival"), 8, GENERATE("match", "survival")), "task.toml");
    CHECK(contest_on(court).scoreboard(court) == Scoreboard::none);
}

TEST_CASE("With a goal, the big number counts player 1's returns alone") {
    const Court court =
        court_named("tour-lobber", {"rules.kind=survival", "goal.task=score", "goal.score=20"});
    CHECK(contest_on(court).scoreboard(court) == Scoreboard::first_score);
}

TEST_CASE("A medal is told with what the next needs, saved, and shown in Records") {
    GoalVisit visit(two_return_court);
    visit.finish();
    CHECK(visit.sees("Silver"));
    CHECK(visit.sees("Gold needs 1 return fewer"));
    CHECK_FALSE(visit.sees("Next stage"));
    CHECK((visit.heard(Cue::win) == 1 && visit.heard(Cue::game_over) == 0));
    CHECK(visit.saved() == Record{.unaided = {Medal::silver, 2}});
    visit.tap(Key::escape);
    visit.click("Records");
    visit.tap(Key::up, 3);  // round to the end of the list
    CHECK(visit.sees("Your best: Silver, 2 returns"));
}

TEST_CASE("A failed task says why, and saves nothing") {
    std::string text(two_return_court);
    GoalVisit visit(text.replace(text.find("hits = 3"), 8, "hits = 9"));
    visit.finish();
    CHECK(visit.sees("No medal"));
    CHECK(visit.sees("Out of returns"));
    CHECK(visit.saved() == Record{});
}

TEST_CASE("One key retries, from play, a pause, the menu or the result") {
    GoalVisit visit(two_return_court);
    visit.tap(Key::enter, 2);
    visit.wait(100);
    const Key before = GENERATE(Key::none, Key::space, Key::escape, Key::enter);
    if (before == Key::enter) visit.wait_until_still();
    if (before == Key::space || before == Key::escape) visit.tap(before);
    visit.tap(Key::r);
    if (visit.sees("will be lost")) visit.tap(Key::r);
    visit.wait(1);
    CHECK(visit.match().tick == 1);
    CHECK(damage_of(visit.match().world, 0) == 0);
}

TEST_CASE("A medal won with an assist is kept, and marked") {
    GoalVisit visit(two_return_court);
    (GENERATE(true, false) ? visit.app().settings.large_paddle : visit.app().settings.one_button) = true;
    visit.screens.go(std::make_shared<PlayScreen>(
        single_game({load_court("task", visit.courts())}, visit.courts()), visit.app()));
    visit.tap(Key::enter);
    visit.wait_until_still();
    CHECK(visit.sees("the medal has a hole"));
    check_fit(visit);
    CHECK(visit.saved() == Record{.assisted = {Medal::silver, 2}});
}

TEST_CASE("The Opponent and Match rows yield to a goal") {
    GoalVisit visit(rival_court);
    visit.app().settings.opponent = GENERATE(PlayerKind::easy, PlayerKind::human);
    visit.app().settings.match_points = 5;
    visit.app().settings.best_of_three = true;
    CHECK((visit.sees("Hard") && !visit.sees("Best of 3")));
    visit.finish();
    CHECK(visit.game().setup().players[Player::two] == PlayerKind::hard);
    CHECK(visit.match().score[Player::one] == 1);
    CHECK(visit.saved().unaided == Feat{Medal::gold, 0});
}

TEST_CASE("No medal is saved from a game that is not the one which the goal sets") {
    GoalVisit visit(rival_court);
    Setup setup{load_court("task", visit.courts()), {{PlayerKind::human, PlayerKind::hard}}};
    bool uses_lab = false;
    SECTION("another opponent") {
        setup.players[Player::two] = PlayerKind::easy;
    }
    SECTION("two people") {
        setup.players[Player::two] = PlayerKind::human;
    }
    SECTION("the computer in your seat") {
        setup.players[Player::one] = PlayerKind::expert;
    }
    SECTION("a changed court") {
        setup.court = load_court("task", visit.courts(), std::array<std::string, 1>{"ball.radius=5"});
    }
    SECTION("a step in the lab") {
        uses_lab = true;
    }
    visit.play(setup);
    if (uses_lab) {
        for (const Key key : {Key::tab, Key::period, Key::space, Key::tab}) visit.tap(key);
    }
    visit.wait_until_still();
    CHECK(visit.sees("Gold"));
    CHECK(visit.sees("No medal is saved"));
    CHECK_FALSE(std::filesystem::exists(visit.home.folder / "records.toml"));
}

TEST_CASE("Match point is called when a goal's score or its last life is at stake") {
    Court court = plain_match();
    court.goal = Goal{.task = Task::score, .score = 3, .lives = 2};
    Match match = start_match(court, 1);
    CHECK_FALSE(stakes_of(court, match));
    match.score = {{2, 0}};
    CHECK(stakes_of(court, match).value().holder == Player::one);
    match.score = {{0, 1}};
    CHECK(stakes_of(court, match).value().holder == Player::two);
}

TEST_CASE("A twist is announced one step ahead, and again as it happens") {
    std::string text(two_return_court);
    text.replace(
        text.find("goal = {"), std::string::npos,
        R"(goal = { task = "score", score = 4, within = "conceded", gold = 0, silver = 1, twist = "shrinks" })");
    GoalVisit visit(text.replace(text.find("hits = 3"), 8, "hits = 9"));
    visit.tap(Key::enter, 2);
    for (const int returns : {0, 1, 2}) {
        while (visit.match().returns < returns) visit.wait(1);
        CHECK(visit.sees("One more, and your paddle shrinks") == (returns == 1));
        CHECK(visit.sees("Your paddle has shrunk!") == (returns == 2));
    }
}

}  // namespace
}  // namespace pong
