#include "ui/fit.hpp"

#include "storage/courts/court_library.hpp"

namespace pong {

TEST_CASE("The title and its menus fit every window") {
    Visit visit;
    const std::vector<std::string> way =
        GENERATE(values<std::vector<std::string>>({{},
                                                   {"Change"},
                                                   {"Records"},
                                                   {"English"},
                                                   {"Settings"},
                                                   {"Settings", "own keys"},
                                                   {"Settings", "own keys", "Restore"},
                                                   {"Settings", "own keys", "Pause"}}));
    for (const std::string& label : way) visit.click(label);
    CAPTURE(way);
    check_fit(visit);
}

TEST_CASE("A notice takes room from the screen, and covers none of it") {
    Visit visit;
    visit.click("Records");
    visit.click("Export my progress");
    REQUIRE(visit.sees("Saved as"));
    check_fit(visit);
}

TEST_CASE("A game on each court fits every window, as it starts, in a pause and at its end") {
    const CourtSource source = GENERATE(from_range(court_sources({})));
    const bool is_by_touch = GENERATE(false, true);
    CAPTURE(source.id, is_by_touch);
    Visit visit;
    if (is_by_touch) visit.touch(Vec2{1, 1});
    visit.play(person_against(PlayerKind::hard, load_court(source.id), 1));
    check_fit(visit);
    if (is_by_touch) return;
    visit.tap(Key::space);
    check_fit(visit);
    visit.tap(Key::space);
    if (scoring(visit.game().court()) == Scoring::nothing) return;
    visit.wait_until_still();
    check_fit(visit);
}

TEST_CASE("Two people getting ready fit every window") {
    Visit visit;
    if (GENERATE(false, true)) visit.touch(Vec2{1, 1});
    const Setup setup =
        person_against(PlayerKind::human, load_court(GENERATE("classic", "slam", "table-tennis")), 1);
    visit.screens.go(std::make_shared<PlayScreen>(single_game(setup, {}), visit.app()));
    REQUIRE(visit.sees("when ready"));
    check_fit(visit);
}

}  // namespace pong
