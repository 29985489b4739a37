// How a game is left for the lab or its replay, and how it is found again.

#include "ui/features/lab/lab_screen.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("A key that was tapped in the paused lab does not move the paddle on a step") {
    Visit visit(court_named("classic"));
    visit.tap(Key::space);
    visit.tap(Key::tab);
    visit.tap(Key::up);
    visit.tap(Key::period, 5);
    CHECK(visit.match().tick == 5);
    CHECK(visit.paddle().y == 300);
}

TEST_CASE("Two people reach the lab only from a pause") {
    Visit visit(court_named("classic"), PlayerKind::human, PlayerKind::human);
    visit.wait(1);
    visit.tap(Key::tab);
    CHECK(visit.is_on<PlayScreen>());
    visit.tap(Key::space);
    visit.tap(Key::tab);
    CHECK((visit.is_on<LabScreen>() && visit.screens.pace() == 0));
}

TEST_CASE("A pause is carried into the lab and out of it") {
    Visit visit(court_named("classic"));
    visit.tap(Key::space);
    visit.tap(Key::tab);
    CHECK(visit.screens.pace() == 0);
    visit.tap(Key::tab);
    CHECK(visit.screens.pace() == 0);
    CHECK(visit.sees("Paused"));
}

TEST_CASE("The watch key opens the replay at the serve of the longest rally") {
    Visit visit(plain_match({"rules.points=3"}), PlayerKind::easy, PlayerKind::easy);
    visit.wait_until_still();
    const int longest = visit.match().longest_rally;
    visit.tap(Key::r);
    REQUIRE(visit.is_on<ReplayScreen>());
    const Match& shown = visit.match();
    CHECK(shown.tick == shown.serve_tick);
    CHECK(shown.longest_rally < longest);
    while (shown.phase == Phase::rally) visit.wait(1);
    CHECK(shown.longest_rally == longest);
}

TEST_CASE("A rewind in the lab takes back the story and the result") {
    OwnCourtVisit visit;
    visit.enter_and_finish();
    const Story& story = visit.game().story;
    visit.tap(Key::tab);
    visit.tap(Key::comma);
    CHECK(story.scores.size() == 1);
    visit.tap(Key::tab);
    CHECK_FALSE(visit.sees("Rematch"));
    visit.tap(Key::space);
    visit.wait_until_still();
    CHECK(story.scores.size() == 2);
    CHECK((visit.sees("Rematch") && !visit.sees("First win") && !visit.sees("Matches")));
}

TEST_CASE("Leaving the lab while the last shot plays out still leads to the result") {
    OwnCourtVisit visit;
    visit.enter_and_finish();
    visit.tap(Key::tab);
    visit.tap(Key::comma);
    for (int steps = 0; steps < ticks_per_second && !visit.game().has_ended(); ++steps)
        visit.tap(Key::period);
    REQUIRE((visit.game().has_ended() && !visit.game().is_still()));
    visit.tap(Key::tab);
    visit.wait_until_still();
    CHECK(visit.offers("Rematch"));
}

TEST_CASE("A step or a rewind in the lab voids the record, and says so at once") {
    Visit visit(court_named("multiball"));
    visit.wait(ticks_per_second);
    visit.tap(Key::tab);
    CHECK_FALSE(mentions(lower_case(visit.words()), "no record"));
    visit.tap(GENERATE(Key::period, Key::comma));
    CHECK(mentions(lower_case(visit.words()), "no record"));
}

}  // namespace
}  // namespace pong
