#include "ui/menus/court_picker.hpp"
#include "ui/menus/records_screen.hpp"
#include "ui/menus/settings_screen.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

/// `press` works the control with that label.
void whole_visit(Visit& visit, const std::function<void(std::string_view)>& press) {
    for (const std::string_view label : {"Settings", "Trail", "Back", "Records"}) press(label);
    CHECK(visit.is_on<RecordsScreen>());
    press("Back");
    press("Play");
    visit.wait_until_still();
    CHECK(visit.sees("The computer wins"));
    press("Leave");
    press("Quit");
    CHECK_FALSE(visit.screens.is_open());
    CHECK(Profile(visit.home.folder).load_settings().trail == TrailLength::whole_path);
}

TEST_CASE("A whole visit works with any one device") {
    Visit visit;
    visit.app().settings.match_points = 1;
    const auto go_round_to = [&](std::string_view label, const std::function<void()>& move_on) {
        for (int moves = 0; moves < 60 && visit.focused() != label; ++moves) move_on();
        REQUIRE(visit.focused() == label);
    };
    SECTION("the keyboard") {
        whole_visit(visit, [&](std::string_view label) { visit.choose(label); });
    }
    SECTION("the mouse") {
        whole_visit(visit, [&](std::string_view label) { visit.click(label); });
    }
    SECTION("a finger") {
        whole_visit(visit, [&](std::string_view label) { visit.touch(label); });
    }
    SECTION("a pad") {
        whole_visit(visit, [&](std::string_view label) {
            go_round_to(label, [&] {
                visit.tap(visit.screens.panel().focused()->adjust ? PadButton::down : PadButton::right);
            });
            visit.tap(PadButton::a);
        });
    }
    SECTION("one button") {
        visit.app().settings.one_button = true;
        whole_visit(visit, [&](std::string_view label) {
            go_round_to(label, [&] { visit.tap(Key::w); });
            visit.hold(Key::w);
            visit.screens.keep_up(0.6);
            visit.let_go(Key::w);
        });
    }
}

TEST_CASE("Enter on the title starts classic against the computer") {
    Visit visit;
    visit.wait(200);
    CHECK(visit.app().sounds.empty());
    visit.tap(Key::enter);
    CHECK(visit.game().court().name == "Classic");
    CHECK(visit.game().setup().players == PerPlayer<PlayerKind>{{PlayerKind::human, PlayerKind::normal}});
}

TEST_CASE("The picker chooses the court and a second player") {
    Visit visit;
    visit.app().settings.fine_aim = false;
    visit.choose("Change");
    visit.choose("Mirror");
    CHECK(visit.sees("pure reflection"));
    visit.focus_on("Opponent");
    visit.tap(Key::left, 2);
    visit.choose("Play");
    CHECK(visit.game().court().name == "Mirror");

    visit.get_ready();
    visit.hold(Key::w);
    visit.hold(Key::down);
    visit.wait(1);
    CHECK(visit.paddle(Player::one).y == 300 + stride);
    CHECK(visit.paddle(Player::two).y == 300 - stride);
}

TEST_CASE("The court and the opponent are remembered, and the title names them") {
    Visit visit;
    for (const std::string_view label : {"Change", "Slam", "Opponent", "Back"}) visit.click(label);
    CHECK(visit.sees("Slam · Hard"));
    const Settings saved = Profile(visit.home.folder).load_settings();
    CHECK(saved.court == "slam");
    CHECK(saved.opponent == PlayerKind::hard);
}

TEST_CASE("Every court plays from the picker to its result") {
    const CourtEntry entry = GENERATE(from_range(list_courts({})));
    CAPTURE(entry.id);
    Visit visit;
    visit.click("Change");
    visit.click(entry.court.value().name);
    if (visit.is_on<CourtPicker>()) visit.click("Play");
    CHECK(visit.game().court().name == entry.court->name);
    if (visit.offers("Start")) visit.click("Start");
    visit.wait_until_still();
    CHECK((visit.game().has_ended() && visit.offers("Leave")));
}

TEST_CASE("A broken court shows its error in the picker and on the title, and does not start") {
    Visit visit;
    visit.home.write("courts/broken.toml", "sise = [1, 1]");
    visit.click("Change");
    visit.click("broken");
    CHECK(visit.sees("unknown key"));
    visit.click("Play");
    CHECK(visit.is_on<CourtPicker>());
    visit.click("Back");
    CHECK(visit.sees("unknown key"));
    visit.click("Play");
    CHECK(visit.is_on<TitleScreen>());
}

TEST_CASE("A pointer that merely lies under the window chooses nothing") {
    Visit visit;
    visit.send(PointerEvent{Gesture::move, visit.control("Quit").box.centre()});
    visit.send(WindowShifted{});
    visit.send(PointerEvent{Gesture::move, visit.control("Settings").box.centre()});
    CHECK(visit.focused() == "Play");
    CHECK(visit.app().controls.last_device() == Device::keyboard);
}

TEST_CASE("A double click does not reach the next screen") {
    Visit visit;
    visit.click("Settings");
    const Vec2 at = visit.control("Mute").box.centre();
    visit.send(PointerEvent{Gesture::press, at, true});
    visit.send(PointerEvent{Gesture::release, at, true});
    CHECK((visit.is_on<SettingsScreen>() && visit.app().settings == Settings{}));
}

TEST_CASE("The title offers to open a file where one can be asked for") {
    Visit visit;
    CHECK_FALSE(visit.offers("Open a file"));
    int asked = 0;
    visit.app().host.choose_file = [&] { ++asked; };
    visit.click("Open a file");
    CHECK(asked == 1);
}

TEST_CASE("Where the game cannot quit, the title does not offer to") {
    Visit visit;
    visit.app().host.can_quit = false;
    CHECK_FALSE(visit.sees("Quit"));
    visit.tap(Key::escape);
    CHECK_FALSE(visit.sees("Quit"));
    visit.tap(Key::enter);
    CHECK(visit.is_on<PlayScreen>());
}

TEST_CASE("The picker and the records show a mended court once it has been played") {
    const bool is_picker = GENERATE(false, true);
    Visit visit;
    visit.home.write("courts/own.toml", "name = 3 3");
    visit.click(is_picker ? "Change" : "Records");
    visit.click("own");
    CHECK(visit.sees("It has a mistake"));
    visit.home.write("courts/own.toml", court_named("solo").source);
    visit.click("own");
    visit.tap(Key::escape);
    visit.click("Leave");
    CHECK((visit.sees("own") && !visit.sees("It has a mistake")));
}

}  // namespace
}  // namespace pong
