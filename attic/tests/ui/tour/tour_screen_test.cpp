#include "ui/features/tour/tour_screen.hpp"

#include "ui/goals/goal_courts.hpp"
#include "ui/features/tour/ending_screen.hpp"

namespace pong {
namespace {

/// On a tour of two chapters of three stages, each of which gives silver to a player who stands still.
struct TourVisit : Visit {
    TourVisit() {
        std::vector<Chapter> chapters{{"One"}, {"Two"}};
        for (std::size_t place = 0; place < 6; ++place) {
            Court court = parse_court(two_return_court, "stage.toml");
            court.name = "Stage " + std::to_string(place);
            chapters.at(place / 3).stages.push_back(
                {court.name, court, "", "stage-" + std::to_string(place)});
        }
        screens.go(std::make_shared<TourScreen>(chapters, app()));
    }
    void win() {
        tap(Key::enter);
        wait_until_still();
    }
    void hold_for_enter(Key key) {
        hold(key);
        send(KeyEvent{key, Press::repeat});
        let_go(key);
    }
};

TEST_CASE("The title counts the medals of the built-in tour") {
    const Tour tour(load_tour());
    Visit visit;
    const std::string total = " of " + std::to_string(3 * tour.stages.size()) + " medals";
    CHECK(visit.sees("0" + total));
    visit.click("Tour");
    REQUIRE(visit.is_on<TourScreen>());
    visit.app().profile.add_game(tour.stages.front().record_key, {.assisted = {Medal::silver, 9}});
    visit.tap(Key::escape);
    CHECK(visit.sees("2" + total));
}

TEST_CASE("A medal opens the next two stages, even with an assist, and no more") {
    TourVisit visit;
    visit.app().settings.game_speed = GENERATE(100, 80);
    visit.tap(Key::right, 2);
    visit.tap(Key::enter);
    CHECK(visit.sees("Locked"));
    visit.tap(Key::left);
    visit.tap(Key::enter);
    visit.win();
    visit.tap(Key::escape);
    CHECK(visit.sees("2 of 18 medals"));
    for (const int place : {2, 3, 4, 5}) {
        CHECK(visit.sees("Stage " + std::to_string(place)));
        CHECK(visit.sees("Locked") == (place > 3));
        visit.tap(Key::right);
    }
}

TEST_CASE("Enter alone leads through every stage to the ending, which can be seen again") {
    TourVisit visit;
    for (int place = 0; place < 6; ++place) {
        visit.tap(Key::enter);
        CHECK(visit.game().court().name == "Stage " + std::to_string(place));
        visit.wait(ticks_per_second);
        visit.tap(Key::r);  // a retry, if it were not still being read
        visit.win();
    }
    visit.tap(Key::enter);
    REQUIRE(visit.is_on<EndingScreen>());
    CHECK(visit.sees("12 of 18 medals"));
    CHECK(visit.sees("6 golds still to win"));
    visit.tap(Key::enter);
    visit.click("Ending");
    CHECK(visit.is_on<EndingScreen>());
}

TEST_CASE("A stage can be chosen, started and retried with a pad") {
    TourVisit visit;
    visit.tap(PadButton::down);
    CHECK(visit.sees("Stage 3"));
    for (const PadButton button : {PadButton::up, PadButton::right, PadButton::a, PadButton::a})
        visit.tap(button);
    visit.wait(5);
    CHECK((visit.game().court().name == "Stage 1" && visit.match().tick == 5));
    visit.tap(PadButton::x);
    CHECK(visit.match().tick == 0);
}

TEST_CASE("A stage can be chosen, started and retried with the mouse") {
    TourVisit visit;
    visit.click(Vec2{370, 120});
    visit.click("to start");
    visit.wait(5);
    CHECK((visit.game().court().name == "Stage 1" && visit.match().tick == 5));
    visit.click("retry");
    CHECK(visit.match().tick == 0);
}

TEST_CASE("One button reaches each open stage and the way back") {
    TourVisit visit;
    visit.app().settings.one_button = true;
    visit.tap(Key::up);
    CHECK(visit.find("Back").value().weight == Face::bold);
    visit.tap(Key::up);
    visit.hold_for_enter(Key::up);
    CHECK(visit.game().court().name == "Stage 1");
    CHECK(visit.screens.pace() == 0);
    visit.tap(Key::up);
    CHECK(visit.screens.pace() > 0);
}

}  // namespace
}  // namespace pong
