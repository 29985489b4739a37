#include "ui/features/places/scenery.hpp"
#include "ui/features/rivals/face.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/fit.hpp"
#include "ui/goals/goal_courts.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

/// On a tour of two chapters of three stages, each of which gives silver to a player who stands still.
struct TourVisit : Visit {
    TourVisit() {
        std::vector<Chapter> chapters{{"One"}, {"Two"}};
        for (std::size_t place = 0; place < 6; ++place) {
            const std::string id = "stage-" + std::to_string(place);
            std::string text(two_return_court);
            home.write("courts/" + id + ".toml",
                       text.replace(text.find("Knock"), 5, "Stage " + std::to_string(place)));
            chapters.at(place / 3).stages.push_back(
                {id, load_court(id, app().profile.folder("courts")), "", id});
        }
        app().features.of<std::optional<Tour>>() = Tour(chapters);
        click("Tour");
    }
    void win() {
        tap(Key::enter);
        wait_until_still();
    }
    void hold_for_enter(Key key) {
        hold(key);
        screens.keep_up(1);
        let_go(key);
    }
};

TEST_CASE("The title counts the medals of the built-in tour") {
    const Tour tour(load_tour());
    Visit visit;
    const std::string total = " of " + std::to_string(3 * tour.stages.size()) + " medals";
    CHECK(visit.sees("0" + total));
    visit.click("Tour");
    REQUIRE(visit.sees("Tour · 0" + total));
    visit.app().profile.add_game(tour.stages.front().record_key, {.assisted = {Medal::silver, 9}});
    visit.tap(Key::escape);
    CHECK(visit.sees("2" + total));
}

TEST_CASE("A medal opens the next two stages, even with an assist, and no more") {
    TourVisit visit;
    visit.app().settings.game_speed = GENERATE(100, 80);
    CHECK(visit.sees("Locked"));
    CHECK_FALSE(visit.offers("Stage 2"));
    visit.choose("Stage 1");
    visit.win();
    visit.tap(Key::escape);
    CHECK(visit.sees("2 of 18 medals"));
    CHECK(visit.focused() == "Stage 2");
    for (const int place : {2, 3, 4, 5})
        CHECK(visit.offers("Stage " + std::to_string(place)) == (place <= 3));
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
    check_fit(visit);
    visit.choose("Go on");
    check_fit(visit);
    visit.click("See the ending");
    CHECK(visit.is_on<EndingScreen>());
}

TEST_CASE("A stage can be chosen, started and retried with a pad") {
    TourVisit visit;
    for (const PadButton button : {PadButton::right, PadButton::a, PadButton::a}) visit.tap(button);
    visit.wait(5);
    CHECK((visit.game().court().name == "Stage 1" && visit.match().tick == 5));
    visit.tap(PadButton::x);
    CHECK(visit.match().tick == 0);
}

TEST_CASE("A stage can be chosen, started and retried with the mouse") {
    TourVisit visit;
    visit.click("Stage 1");
    visit.click("Start");
    visit.wait(5);
    CHECK((visit.game().court().name == "Stage 1" && visit.match().tick == 5));
    visit.click("Pause");
    visit.click("Restart");
    CHECK(visit.match().tick == 0);
}

TEST_CASE("One button reaches each open stage and the way back") {
    TourVisit visit;
    visit.app().settings.one_button = true;
    visit.tap(Key::up);
    CHECK(visit.focused() == "Back");
    visit.tap(Key::up);
    visit.hold_for_enter(Key::up);
    CHECK(visit.game().court().name == "Stage 1");
    CHECK(visit.screens.pace() == 0);
    visit.hold_for_enter(Key::up);
    CHECK(visit.screens.pace() > 0);
}

TEST_CASE("The journey shows a chapter's place, and who waits at its end while that is still locked") {
    Visit visit;
    visit.click("Tour");
    const Tour& tour = tour_of(visit.app());
    const Court& last = tour.stages.at(tour.rows.front().count - 1).court.value();
    Canvas expected;
    draw_place(expected, expected.whole(), last.staging.place.value());
    const Canvas& canvas = visit.screens.draw(1);
    CHECK(all_drawn<Still>(canvas).at(0).draw == all_drawn<Still>(expected).at(0).draw);
    CHECK(std::ranges::count(all_drawn<Rect>(canvas), character_of(last, canvas.palette).colour,
                             &Rect::colour) > 0);
    CHECK((visit.sees(last.name) && !visit.offers(last.name)));
}

TEST_CASE("A tour with locked stages fits every window") {
    TourVisit visit;
    check_fit(visit);
}

TEST_CASE("The built-in tour fits every window") {
    Visit visit;
    for (const std::string& key : tour_stage_keys())
        visit.app().profile.add_game(key, {.unaided = {Medal::bronze, 100}});
    visit.click("Tour");
    check_fit(visit);
}

TEST_CASE("Each stage fits every window, in its briefing, in play and with its results") {
    static const Tour tour(load_tour());
    const std::size_t place = GENERATE(range<std::size_t>(0, tour.stages.size()));
    CAPTURE(tour.record_keys[place]);
    Visit visit;
    visit.app().profile.add_game(tour.record_keys[place], {.assisted = {Medal::bronze, 100}});
    visit.screens.go(start_stage(place, visit.app()));
    check_fit(visit);
    visit.choose(visit.game().court().staging.rival ? "Play" : "Start");
    visit.wait(1);
    check_fit(visit);
    visit.wait_until_still();
    REQUIRE(visit.sees("No medal"));
    check_fit(visit);
}

TEST_CASE("Medals from the tour of twenty stages still count, and open the stages that they did") {
    const Scratch home;
    home.write("records.toml", read_file(FilePath(PONG_SOURCE_DIR) / "tests/samples/records-2-tour.toml", 1));
    const Tour tour(load_tour());
    const TourProgress progress(tour.record_keys, Profile(home.folder));
    const auto place_of = [&](const std::string& name) {
        return static_cast<std::size_t>(std::ranges::find(tour.record_keys, "tour-" + name) -
                                        tour.record_keys.begin());
    };
    CHECK(progress.describe() == "6 of 75 medals");
    CHECK(progress.medal(place_of("knock-up")) == Medal::silver);
    for (const char* name : {"first-wall", "gift-shop", "keyhole", "bank-shot", "knock-up", "demolition",
                             "siege", "slammer", "wormhole"})
        CHECK(progress.is_open(place_of(name)));
    CHECK_FALSE(progress.is_open(place_of("camper")));
}

}  // namespace
}  // namespace pong
