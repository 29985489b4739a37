#include "ui/fit.hpp"
#include "ui/menus/keys_screen.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("Rebinding explains a refusal and a clash, shows in the hints, and can be undone") {
    Visit visit(court_named("classic"));
    visit.screens.go(std::make_shared<KeysScreen>(visit.app()));
    visit.choose("Pause");
    visit.tap(Key::enter);
    CHECK(visit.sees("always chooses in a menu"));
    visit.tap(Key::up);
    CHECK(visit.sees("can only move a paddle"));
    visit.tap(Key::m);
    CHECK(visit.sees("is already “Mute”"));
    CHECK(visit.app().settings == Settings{});
    visit.tap(Key::m);
    CHECK(visit.app().settings.keys[Control::mute] == Key::space);

    visit.tap(Key::escape);
    CHECK(visit.sees(visit.app().key_labels[Key::m] + " pause"));
    visit.tap(Key::m);
    CHECK(visit.sees("Paused"));
    visit.screens.go(std::make_shared<KeysScreen>(visit.app()));
    visit.click("Restore the defaults");
    visit.click("Restore");
    CHECK(visit.app().settings == Settings{});
}

TEST_CASE("The game's speed is set by keys in tens, and by a click on its slider") {
    Visit visit;
    visit.click("Settings");
    visit.focus_on("Game speed");
    visit.tap(Key::left);
    CHECK(visit.app().settings.game_speed == 90);
    const Box slider = visit.control("Game speed").box;
    visit.click(Vec2{slider.low.x + 1, slider.centre().y});
    CHECK(Profile(visit.home.folder).load_settings().game_speed == slowest_game);
}

TEST_CASE("Each setting takes effect in the game at once") {
    Visit visit(plain_match({"ball.velocity=[600,0]"}));
    const auto has_flash = [&] {
        const Vec2 ball = view_of(visit).point(visit.match().world.balls.at(0).position);
        return std::ranges::any_of(all_drawn<Glow>(visit.screens.draw(1)),
                                   [&](const Glow& glow) { return length(glow.centre - ball) > 10; });
    };
    visit.wait(115);
    CHECK((!lines_on_court(visit).empty() && has_flash()));
    visit.app().settings = {.trail = TrailLength::off,
                            .reduced_motion = true,
                            .high_contrast = true,
                            .game_speed = 50,
                            .large_paddle = true,
                            .ball_tone = true};
    visit.wait(1);
    CHECK((lines_on_court(visit).empty() && !has_flash()));
    CHECK(visit.screens.draw(1).palette.background == Colour{0, 0, 0});
    CHECK(visit.screens.pace() == 0.5);
    CHECK(visit.match().world.paddles[Player::one]->length() == 156);
    CHECK(visit.match().world.paddles[Player::two]->length() == 104);
    CHECK(visit.screens.tone().value().height == 0.5);
    visit.tap(Key::space);
    CHECK_FALSE(visit.screens.tone());
}

TEST_CASE("The title and a game show that the sound is muted") {
    Visit visit;
    visit.app().host.choose_file = [] {};
    CHECK_FALSE(visit.offers("Unmute"));
    visit.tap(Key::m);
    check_fit(visit);
    visit.click("Unmute");
    visit.click("Play");
    CHECK_FALSE(visit.sees("Muted"));
    visit.tap(Key::m);
    CHECK(visit.sees("Muted"));
    check_fit(visit);
}

TEST_CASE("With one button, a long hold gives up choosing a key") {
    const bool is_pad = GENERATE(false, true);
    Visit visit;
    visit.app().settings.one_button = true;
    visit.screens.go(std::make_shared<KeysScreen>(visit.app()));
    visit.click("Pause");
    CHECK(visit.sees("Hold the button to cancel"));
    is_pad ? visit.send(PadButtonEvent{0, PadButton::a, Press::down}) : visit.hold(Key::w);
    visit.screens.keep_up(2);
    CHECK((visit.is_on<KeysScreen>() && !visit.sees("Press a key")));
    CHECK(visit.app().settings.keys == default_bindings);
}

}  // namespace
}  // namespace pong
