// What is done while the game stands still, and how it starts again.

#include "ui/visit.hpp"

namespace pong {
namespace {

TEST_CASE("The pointer's moves during a pause or in a menu do not move the paddle afterwards") {
    Visit visit(court_named("classic"));
    visit.point({640, 360});
    visit.wait(1);
    const double before = visit.paddle().y;
    visit.tap(GENERATE(Key::space, Key::escape));
    CHECK_FALSE(visit.screens.is_pointer_steering());
    visit.point({100, 100});
    if (visit.sees("Resume")) {
        visit.click("Resume");
    } else {
        visit.click(Vec2{100, 100});
    }
    visit.wait(2 * ticks_per_second);
    CHECK(visit.paddle().y == before);
    CHECK(visit.screens.is_pointer_steering());  // so it is kept in the window again

    visit.point({640, 150});
    visit.wait(5);
    CHECK(visit.paddle().y > before);
    CHECK(visit.screens.is_pointer_steering());
}

TEST_CASE("The click that starts a game does not steer it") {
    Visit visit;
    visit.click("Play");
    visit.wait(60);
    CHECK(visit.paddle().y == 300);
}

TEST_CASE("A key that was tapped in the paused lab does not move the paddle on a step") {
    Visit visit(court_named("classic"));
    visit.tap(Key::space);
    visit.tap(Key::tab);
    visit.tap(Key::up);
    visit.tap(Key::period, 5);
    CHECK(visit.match().tick == 5);
    CHECK(visit.paddle().y == 300);
}

TEST_CASE("A count of three leads back in from the menu") {
    Visit visit(court_named("classic"));
    visit.tap(Key::escape);
    visit.tap(GENERATE(Key::escape, Key::enter, Key::space));
    visit.wait(ticks_per_second);
    CHECK(visit.sees("Get ready"));
    CHECK(visit.match().tick == 0);
}

TEST_CASE("A click starts a rematch") {
    Visit visit(court_named("solo"));
    visit.wait_until_still();
    visit.click("Play again");
    CHECK(visit.match().tick == 0);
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

struct CountingJob : LongJob {
    std::optional<double> advance(AppState& /*app*/) override { return ++slices / 100.0; }
    std::string_view label() const override { return "Counting"; }

    int slices = 0;
};

TEST_CASE("A long job stops the game and says what it is, until Esc cancels it") {
    Visit visit(court_named("classic"));
    visit.app().job = std::make_shared<CountingJob>();
    CHECK(visit.screens.work());
    CHECK((visit.sees("Counting") && visit.sees("cancel")));
    CHECK((visit.screens.pace() == 0 && !visit.screens.is_idle()));
    visit.tap(Key::escape);
    CHECK((visit.screens.pace() == 1 && !visit.sees("Counting")));
}

}  // namespace
}  // namespace pong
