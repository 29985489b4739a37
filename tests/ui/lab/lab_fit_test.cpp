#include "ui/features/replay/replays.hpp"
#include "ui/fit.hpp"
#include "ui/lab/experiment_visit.hpp"

namespace pong {

TEST_CASE("The Physics screen fits every window") {
    ExperimentVisit visit("sticky");
    visit.tap(Key::escape);
    REQUIRE(visit.sees("Begun"));
    check_fit(visit);
}

TEST_CASE("An experiment fits every window: changed, predicted, at a collision and at a wall") {
    ExperimentVisit visit("glancing");
    visit.set("Mass", "3");
    check_fit(visit);
    visit.tap(Key::p);
    visit.run();
    check_fit(visit);
    visit.run();
    check_fit(visit);
    visit.tap(Key::p);
    visit.run();
    REQUIRE(visit.sees("Bounce: "));
    check_fit(visit);
}

TEST_CASE("A row of discs, and a ball's bounce, fit every window") {
    ExperimentVisit visit(GENERATE("cradle", "inelastic"));
    visit.run();
    check_fit(visit);
}

TEST_CASE("The lab fits every window over a game, running and frozen, and over its replay") {
    Visit visit(court_named("table-tennis"), PlayerKind::human, PlayerKind::hard);
    visit.tap(Key::tab);
    check_fit(visit);
    visit.wait_until_still();
    check_fit(visit);
    visit.screens.go(screen_for_replay(visit.game().replay(), visit.app()));
    visit.tap(Key::tab);
    REQUIRE(visit.sees("A replay cannot be changed"));
    check_fit(visit);
}

TEST_CASE("A finger does a whole experiment on a phone") {
    ExperimentVisit visit("sticky");
    visit.screens.resize(GENERATE(Vec2{360, 640}, Vec2{640, 360}));
    CHECK_FALSE(visit.view().is_turned());
    const Vec2 beside{0, 25};  // a finger need not be exact
    visit.touch(visit.on_screen(visit.body(1).position) + beside);
    CHECK((visit.control("Body").value == "B" && !visit.sees("Changed")));
    visit.swipe(visit.on_screen(visit.body(1).position) + beside, visit.on_screen({6, 3}) + beside);
    CHECK(visit.body(1).position == Vec2{6, 3});
    visit.swipe(visit.view().ring_of(visit.body(0)) - beside, visit.tip_for(visit.body(0).position, {2, 0}));
    CHECK(visit.body(0).velocity == Vec2{2, 0});

    visit.touch("Add disc");
    CHECK(visit.match().world.balls.size() == 3);
    visit.touch("Remove disc");
    visit.touch("Step");
    CHECK(visit.match().tick == 1);
    visit.touch("Rewind");
    CHECK(visit.match().tick == 0);
    visit.touch("Predict first");
    visit.touch("Go on");
    visit.wait_until_still();
    CHECK(visit.line("Total px") == "kg·m/s +4.00 ? ?");
    visit.touch("Show");
    CHECK(visit.line("Total px") == "kg·m/s +4.00 +4.00 0.00");
    visit.touch("Export CSV");
    CHECK(visit.sees("Wrote"));
    visit.touch("Start again");
    CHECK(visit.match().tick == 0);
}

}  // namespace pong
