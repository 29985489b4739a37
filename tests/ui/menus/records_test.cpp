#include "ui/menus/records_screen.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

TEST_CASE("The records show what is beaten, and a press plays a pairing") {
    Visit visit;
    visit.app().profile.add_game("classic", {14, {{PlayerKind::easy, {2, 1}}}});
    visit.home.write("courts/broken.toml", "sise = 1");
    visit.click("Records");
    CHECK((visit.sees("Easy 2 – 1") && visit.sees("rally 14") && visit.sees("beaten 1 of")));
    visit.click("broken");
    CHECK(visit.sees("unknown key"));
    visit.choose("Slam · Hard");
    CHECK(visit.game().court().name == "Slam");
    CHECK(visit.game().setup().players[Player::two] == PlayerKind::hard);
}

TEST_CASE("A screen opens with what another copy has saved") {
    Visit visit;
    Profile(visit.home.folder).add_game("classic", {.best = 77});
    visit.click("Records");
    CHECK(visit.sees("77"));
}

TEST_CASE("Exported progress is merged by dropping it, and counts once however often that is done") {
    Visit there;
    there.app().profile.add_game("classic", {.best = 7, .against = {{PlayerKind::easy, {2, 0}}}});
    there.click("Records");
    there.click("Export my progress");
    const FilePath exported = there.home.folder / "exports" / "pong-progress.toml";
    CHECK(mentions(there.app().notice, text_of(exported)));

    Visit here;
    here.app().profile.add_game("classic", {.best = 3, .against = {{PlayerKind::easy, {1, 1}}}});
    here.send(FileDropped{text_of(exported)});
    CHECK(mentions(here.app().notice, "Imported"));
    here.send(FileDropped{text_of(exported)});
    CHECK(here.is_on<RecordsScreen>());
    CHECK(here.sees("Easy 3 – 1"));
    CHECK(here.sees("rally 7"));
}

TEST_CASE("An export that cannot be written says so") {
    Visit visit;
    visit.home.write("exports", "a file where the folder should be");
    visit.click("Records");
    visit.click("Export my progress");
    CHECK(mentions(visit.app().notice, "Not exported"));
}

TEST_CASE("Down goes through a long list of own courts one by one, in one column") {
    Visit visit;
    for (int number = 10; number < 40; ++number) {
        const std::string name = "own" + std::to_string(number);
        visit.home.write("courts/" + name + ".toml", court_named("classic").source);
    }
    visit.click("Records");
    for (int row = 0; row < 30 && !mentions(visit.focused(), "own10"); ++row) visit.tap(Key::down);
    for (int number = 10; number < 40; ++number) {
        REQUIRE(visit.focused() == "own" + std::to_string(number) + " · Easy");
        visit.tap(Key::down);
    }
}

}  // namespace
}  // namespace pong
