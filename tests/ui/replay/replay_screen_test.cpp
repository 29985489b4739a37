#include "ui/features/replay/replay_screen.hpp"

#include "ui/fit.hpp"

namespace pong {
namespace {

/// Watching a short game from its start.
struct ViewerVisit : Visit {
    ViewerVisit() : Visit(court_named("classic", {"rules.points=3"})) {
        wait_until_still();
        screens.go(std::make_shared<ReplayScreen>(game().replay(), app()));
    }
};

TEST_CASE("A finished game can be watched, saved, and found again on the title") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    const std::uint64_t result = hash(visit.match());
    visit.tap(Key::e);
    visit.tap(Key::r);
    REQUIRE(visit.is_on<ReplayScreen>());
    visit.tap(Key::escape, 2);
    visit.click("Records");
    visit.click("Replays");
    visit.tap(Key::enter);

    const ReplayedGame& game = *dynamic_cast<const ReplayScreen&>(visit.screens.top()).game();
    for (int viewing = 0; viewing < 2; ++viewing) {
        visit.wait_until_still();
        CHECK(hash(game.match()) == result);
        visit.tap(Key::space);
        CHECK(game.match().tick == 0);
    }
}

TEST_CASE("The viewer pauses, steps, changes speed, jumps between points and seeks") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    visit.tap(Key::r);
    visit.click("From the start");
    const ReplayedGame& game = *dynamic_cast<const ReplayScreen&>(visit.screens.top()).game();
    visit.tap(Key::up, 2);
    CHECK(visit.screens.pace() == 4);
    visit.tap(Key::period, 3);
    visit.tap(Key::comma);
    CHECK((game.match().tick == 2 && visit.screens.pace() == 0));
    visit.tap(Key::right, 4);
    visit.tap(Key::left);
    CHECK(game.match().score[Player::one] + game.match().score[Player::two] == 2);
    CHECK(game.match().tick == game.match().serve_tick);
    visit.click("Timeline");
    CHECK(std::abs(2 * game.match().tick - game.length()) <= 1);

    visit.tap(Key::tab);
    CHECK_FALSE(visit.is_on<ReplayScreen>());
    CHECK_FALSE(visit.game().can_edit());
}

TEST_CASE("The viewer says that a replay differs, even to someone who jumps over the place") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    Replay replay = visit.game().replay();
    replay.setup.court.serve.speed += 1;
    visit.screens.go(std::make_shared<ReplayScreen>(replay, visit.app()));
    CHECK(visit.sees("resumed from its checkpoints"));
    check_fit(visit);
}

TEST_CASE("A match's replay opens at its best rally, and the start is one press away") {
    Visit visit(court_named("classic", {"rules.points=3"}), PlayerKind::normal, PlayerKind::easy);
    visit.wait_until_still();
    const Tick served_at = visit.game().story.best_rally().served_at;
    REQUIRE(served_at > 0);
    visit.click_on_result("Best rally");
    CHECK(visit.match().tick == served_at);
    visit.tap(Key::r);
    CHECK(visit.match().tick == 0);
}

TEST_CASE("A finger drags the timeline, and the replay stands still until it lets go") {
    ViewerVisit visit;
    const Box timeline = visit.control("Timeline").box;
    visit.finger(Gesture::press, timeline.centre());
    visit.finger(Gesture::move, timeline.high);
    CHECK(visit.game().has_ended());
    visit.finger(Gesture::move, timeline.low);
    CHECK((visit.match().tick == 0 && visit.screens.pace() == 0));
    visit.finger(Gesture::release, timeline.low);
    CHECK(visit.screens.pace() == 1);
}

TEST_CASE("A pad works the viewer, and saves from it") {
    ViewerVisit visit;
    visit.tap(PadButton::down);
    CHECK(visit.screens.pace() == 0.5);
    visit.tap(PadButton::a);
    CHECK(visit.screens.pace() == 0);
    visit.tap(PadButton::right);
    CHECK(visit.match().tick == visit.match().serve_tick);
    visit.tap(PadButton::a);
    GENERATE(true, false) ? visit.tap(PadButton::y, 2) : visit.tap(Key::e, 2);
    CHECK(visit.sees("Saved as"));
    visit.tap(PadButton::b);
    CHECK(visit.is_on<ReplayScreen>());
    visit.tap(PadButton::b);
    CHECK_FALSE(visit.is_on<ReplayScreen>());
}

TEST_CASE("One button leaves the viewer with a hold, or steps to any of its controls") {
    ViewerVisit visit;
    visit.app().settings.one_button = true;
    visit.wait(1);
    check_fit(visit);
    visit.screens.go(SwitchTo{std::make_shared<ReplayScreen>(visit.game().replay(), visit.app())});
    visit.hold(Key::up);
    visit.screens.keep_up(1);
    CHECK_FALSE(visit.is_on<ReplayScreen>());
}

TEST_CASE("The viewer and the list of replays fit every window") {
    ViewerVisit visit;
    visit.tap(Key::down, 3);
    check_fit(visit);
    visit.tap(Key::up, 3);
    visit.wait_until_still();
    check_fit(visit);
    if (GENERATE(true, false)) {
        visit.tap(Key::e, 4);
        visit.tap(Key::escape);
    }
    visit.tap(Key::escape, 2);
    visit.click("Records");
    visit.click("Replays");
    check_fit(visit);
}

}  // namespace
}  // namespace pong
