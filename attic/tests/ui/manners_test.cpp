#include "ui/menus/keys_screen.hpp"
#include "ui/menus/settings_screen.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

/// Moves a menu's selection down to the row with these words.
template <class Button>
void go_down_to(Visit& visit, std::string_view words, Button down) {
    for (int row = 0; row < 30 && visit.find(words).value().weight != Face::bold; ++row) visit.tap(down);
}

template <class Button>
void whole_visit(Button down, Button right, Button confirm, Button back) {
    Visit visit;
    go_down_to(visit, "Settings", down);
    visit.tap(confirm);
    go_down_to(visit, "Trail", down);
    visit.tap(right);
    visit.tap(back);
    go_down_to(visit, "Play", down);
    visit.tap(confirm);
    visit.wait_until_still();
    CHECK(visit.sees("WINS"));
    visit.tap(back);
    go_down_to(visit, "Quit", down);
    visit.tap(confirm);
    CHECK_FALSE(visit.screens.is_open());
    CHECK(Profile(visit.home.folder).load_settings().trail == TrailLength::whole_path);
}

TEST_CASE("A whole visit works with the keyboard alone") {
    whole_visit(Key::down, Key::right, Key::enter, Key::escape);
}

TEST_CASE("A whole visit works with a pad alone") {
    whole_visit(PadButton::down, PadButton::right, PadButton::a, PadButton::b);
}

TEST_CASE("A whole visit works with the mouse alone") {
    Visit visit;
    visit.point(visit.find("Settings").value().at);
    CHECK(visit.find("Settings").value().weight == Face::bold);
    visit.click("Settings");
    visit.click("‹ 100% ›");
    CHECK(visit.app().settings.game_speed == 90);
    visit.click("Back");
    visit.click("Play");
    visit.click("pause");
    CHECK(visit.sees("PAUSED"));
    visit.click(Vec2{640, 300});
    visit.wait_until_still();
    visit.click("leave");
    visit.click("Quit");
    CHECK_FALSE(visit.screens.is_open());
}

TEST_CASE("The paddle follows the pointer within its top speed, until a key is used") {
    Visit visit(plain_match());
    visit.app().settings.fine_aim = false;
    visit.point(CourtView::fit(visit.game().court()).point({600, 450}));
    visit.wait(2);
    CHECK(visit.paddle().y == 300 + 2 * stride);
    visit.wait(30);
    CHECK(visit.paddle().y == near(450, 0.05));
    visit.tap(Key::down);
    visit.send(PointerEvent{Gesture::move,
                            CourtView::fit(visit.game().court()).point({601, 451})});  // a knock on the desk
    visit.wait(30);
    CHECK(visit.paddle().y == near(450 - stride, 0.05));
}

TEST_CASE("A pointer that merely lies under the window chooses nothing") {
    Visit visit;
    visit.send(PointerEvent{Gesture::move, visit.find("Quit").value().at});
    visit.send(WindowShifted{});
    visit.send(PointerEvent{Gesture::move, visit.find("Settings").value().at});
    CHECK(visit.find("Play").value().weight == Face::bold);
}

TEST_CASE("A stick has a dead zone and is analogue beyond it") {
    Visit visit(plain_match());
    visit.app().settings.fine_aim = false;
    visit.send(PadStickEvent{0, Axis::y, 0.15});
    visit.wait(10);
    CHECK(visit.paddle().y == 300);
    visit.send(PadStickEvent{0, Axis::y, 0.6});
    visit.wait(1);
    CHECK(visit.paddle().y == near(300 + stride / 2));
}

TEST_CASE("Two pads are two people, and each rumbles for its own hits") {
    Visit visit(plain_match({"ball.velocity=[600,0]"}), PlayerKind::human, PlayerKind::human);
    visit.app().settings.fine_aim = false;
    visit.tap(PadButton::up);
    visit.send(PadButtonEvent{1, PadButton::down, Press::down});
    visit.send(PadButtonEvent{1, PadButton::down, Press::up});
    visit.wait(120);
    CHECK(visit.paddle(Player::one).y == 300 + stride);
    CHECK(visit.paddle(Player::two).y == 300 - stride);
    CHECK(visit.app().rumbles == std::vector{1});
}

TEST_CASE("Losing focus pauses a person's game and lets go of the keys, and a count leads back in") {
    Visit visit(court_named("classic"));
    visit.hold(Key::up);
    visit.send(Interruption{});
    CHECK(visit.screens.pace() == 0);
    visit.tap(GENERATE(false, true) ? Key::space : Key::escape);
    if (visit.sees("Resume")) visit.tap(Key::enter);
    visit.wait(ticks_per_second);
    CHECK(visit.sees("Get ready"));
    CHECK(visit.match().tick == 0);
    visit.wait(ticks_per_second);
    CHECK(visit.match().tick > 0);
    CHECK(visit.paddle().y == 300);
}

TEST_CASE("Nothing runs while the window is minimised") {
    Visit visit;
    visit.send(Visibility{false});
    CHECK(visit.screens.pace() == 0);
    visit.send(Visibility{true});
    CHECK(visit.screens.pace() == 1);
}

TEST_CASE("A double click does not reach the next screen") {
    Visit visit;
    const Vec2 at = visit.find("Settings").value().at;
    visit.click(at);
    visit.send(PointerEvent{Gesture::press, at, true});
    CHECK((visit.is_on<SettingsScreen>() && visit.app().settings == Settings{}));
}

TEST_CASE("Losing focus does not pause the computer's own game") {
    Visit visit(court_named("classic"), PlayerKind::easy, PlayerKind::easy);
    visit.send(Interruption{});
    CHECK(visit.screens.pace() == 1);
}

TEST_CASE("Rebinding explains a clash, shows in the hints, and can be undone") {
    Visit visit(court_named("classic"));
    visit.screens.go(std::make_shared<KeysScreen>());
    visit.click("Pause");
    visit.tap(Key::enter);
    CHECK(visit.sees("kept for the menus"));
    visit.tap(Key::m);
    CHECK(visit.sees("is already “Mute”"));
    CHECK(visit.app().settings == Settings{});
    visit.tap(Key::m);
    CHECK(visit.app().settings.keys[Control::mute] == Key::space);

    visit.tap(Key::escape);
    visit.tap(Key::m);
    CHECK(visit.sees("#16 to go on"));
    visit.screens.go(std::make_shared<KeysScreen>());
    visit.click("Restore");
    CHECK(visit.app().settings == Settings{});
}

TEST_CASE("Each setting takes effect in the game at once") {
    Visit visit(plain_match({"ball.velocity=[600,0]"}));
    Settings& settings = visit.app().settings;
    visit.wait(115);
    CHECK((visit.count<Stroke>() > 0 && visit.count<Glow>() == 2));
    settings = {.trail = TrailLength::off,
                .reduced_motion = true,
                .high_contrast = true,
                .game_speed = 50,
                .large_paddle = true,
                .ball_tone = true};
    visit.wait(1);
    CHECK((visit.count<Stroke>() == 0 && visit.count<Glow>() == 1));
    CHECK(visit.screens.draw(1).palette.background == Colour{0, 0, 0});
    CHECK(visit.screens.pace() == 0.5);
    CHECK(visit.match().world.paddles[Player::one]->length() == 156);
    CHECK(visit.match().world.paddles[Player::two]->length() == 104);
    CHECK(visit.screens.tone().value().height == 0.5);
    visit.tap(Key::space);
    CHECK_FALSE(visit.screens.tone());
}

TEST_CASE("In one-button play each press turns the paddle round") {
    Visit visit(plain_match());
    visit.app().settings.one_button = true;
    visit.tap(Key::down);
    visit.wait(10);
    CHECK(visit.paddle().y > 330);
    visit.tap(Key::down);
    visit.wait(10);
    CHECK(visit.paddle().y == near(300));
}

TEST_CASE("A result is kept, and a new best is announced") {
    Visit visit(court_named("classic"), PlayerKind::human, PlayerKind::hard);
    const auto play_a_while = [&] {
        for (int tick = 0; tick < 600; ++tick) {
            for (const Ball& ball : visit.match().world.balls)
                visit.point(CourtView::fit(visit.game().court()).point(ball.position));
            visit.wait(1);
        }
        visit.tap(Key::up);
        visit.wait_until_still();
    };
    play_a_while();
    const Record record = Profile(visit.home.folder).record("classic");
    CHECK(record == Record{visit.match().longest_rally, {{PlayerKind::hard, {0, 1}}}});
    CHECK(visit.sees("New record"));

    visit.play(visit.game().setup());  // the very same game only equals it
    play_a_while();
    CHECK_FALSE(visit.sees("New record"));
}

TEST_CASE("A game with an assist, even for a moment, or on a changed court does not count") {
    const bool is_changed = GENERATE(false, true);
    Visit visit(is_changed ? plain_match({"rules.points=3"}) : court_named("classic"), PlayerKind::human,
                PlayerKind::hard);
    visit.app().settings.game_speed = is_changed ? 100 : 50;
    visit.wait(1);
    visit.app().settings.game_speed = 100;
    visit.wait_until_still();
    CHECK(visit.sees("sets no record"));
    CHECK(toml_files_in(visit.home.folder).empty());
}

TEST_CASE("The court and the opponent are remembered") {
    Visit visit;
    visit.tap(Key::down);
    visit.tap(Key::right);
    visit.tap(Key::down);
    visit.tap(Key::right);
    const Settings saved = Profile(visit.home.folder).load_settings();
    CHECK(saved.court == "slam");
    CHECK(saved.opponent == PlayerKind::hard);
}

}  // namespace
}  // namespace pong
