#include "ui/features/opening.hpp"
#include "ui/hooks.hpp"
#include "ui/lab/experiment_visit.hpp"

namespace pong {
namespace {

TEST_CASE("No rewind undoes a change, even one made at the present tick") {
    ExperimentVisit visit("sticky");
    visit.tap(Key::period, 20);
    visit.set("Mass", "5");
    visit.tap(Key::period, GENERATE(0, 3));
    visit.tap(Key::comma, 3);
    CHECK((visit.match().tick == 20 && visit.body(0).mass == 5));
    CHECK(visit.sees("stops at your last change"));
}

TEST_CASE("An experiment from a link or a file is found as it was left, by either way in") {
    Visit visit;
    const std::string own = visit.home.write(
        "mine.toml",
        "name = 'My sticky one'\nquestion = '?'\nsize = [8, 6]\n[[disc]]\nposition = [1, 3]\nradius = 1");
    const bool is_own = GENERATE(false, true);
    const auto follow = [&] {
        visit.screens.open([&](AppState& app) {
            return is_own ? screen_for_file(own, app) : screen_for_link("experiment", "sticky", app);
        });
    };
    follow();
    CHECK(visit.screens.top().link() == (is_own ? "" : "experiment=sticky"));
    visit.tap(Key::period, 7);
    visit.tap(Key::escape);
    visit.click("Physics");
    CHECK(visit.sees("Begun"));
    visit.click(is_own ? "My sticky one" : "A sticky");
    CHECK(visit.match().tick == 7);
    follow();
    CHECK(visit.match().tick == 7);
}

TEST_CASE("Undoing every change also undoes slow motion, the freezes and predicting") {
    ExperimentVisit visit("sticky");
    visit.turn_down("Slow motion");
    visit.turn_down("Freeze on contact");
    visit.tap(Key::p);
    visit.click("Undo every change");
    visit.tap(Key::space);
    CHECK(visit.screens.pace() == 1);
    visit.wait(2 * ticks_per_second);
    CHECK(visit.line("Total KE") == "J 9.00 6.00 -3.00");
}

TEST_CASE("Slow motion in an experiment is no help in the next match") {
    ExperimentVisit visit("sticky");
    visit.turn_down("Slow motion");
    visit.tap(Key::escape);
    visit.play({court_named("classic"), {{PlayerKind::human, PlayerKind::hard}}, 1});
    visit.tap(Key::tab);
    visit.wait(10);
    CHECK((visit.screens.pace() == 1 && visit.game().is_unaided()));
}

TEST_CASE("Pressing P once in each experiment hides the answers of each") {
    ExperimentVisit visit("Head on");
    visit.tap(Key::p);
    visit.run();
    CHECK(visit.line("Total KE") == "J 5.00 ? ?");
    visit.tap(Key::escape);
    visit.click("A sticky");
    visit.tap(Key::p);
    visit.run();
    CHECK(visit.line("Total KE") == "J 9.00 ? ?");
}

TEST_CASE("A velocity's ring can be taken again wherever it was let go") {
    const Vec2 far = GENERATE(Vec2{1000, 375}, Vec2{-300, 200}, Vec2{300, 900}, Vec2{900, -50});
    ExperimentVisit visit("sticky");
    const auto ring = [&] { return visit.view().ring_of(visit.body(0)); };
    visit.drag(ring(), far);
    REQUIRE(length(visit.body(0).velocity) > 6);
    CHECK(contains(visit.control("Court").box, ring()));
    visit.drag(ring(), visit.tip_for(visit.body(0).position, {1.5, 0}));
    CHECK(visit.body(0).velocity == Vec2{1.5, 0});
}

}  // namespace
}  // namespace pong
