#include "storage/courts/court_library.hpp"
#include "ui/play/controls/touch_layout.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

/// A game begun by a finger, on an upright phone unless it says otherwise.
struct PhoneVisit : Visit {
    explicit PhoneVisit(const std::string& court, PlayerKind rival = PlayerKind::still,
                        Vec2 window = {390, 844}) {
        screens.resize(window);
        touch(Vec2{1, 1});
        const Setup setup = person_against(rival, load_court(court), 1);
        screens.go(std::make_shared<PlayScreen>(single_game(setup, {}), app()));
        screens.draw(1);
    }

    const CourtView& view() { return app().controls.view; }
    Vec2 paddle_on_screen(Player player = Player::one) { return view().point(paddle(player)); }
    Vec2 place_of(std::string_view words) { return find(words).value().box().centre(); }
};

}  // namespace

TEST_CASE("Upright, a court with no gravity turns so that your paddle is at the bottom") {
    PhoneVisit visit("classic");
    CHECK(visit.paddle_on_screen().y > 600);
    CHECK(visit.paddle_on_screen(Player::two).y < 200);
    CHECK(visit.view().frame.size().y == Approx(2 * visit.view().frame.size().x));

    const double before = visit.paddle_on_screen().x;
    visit.hold(Key::left);
    visit.wait(30);
    CHECK(visit.paddle_on_screen().x < before - 20);
}

TEST_CASE("Upright, gravity still pulls down the screen") {
    PhoneVisit visit("table-tennis");
    CHECK(visit.view().way({0, -1}) == Vec2{0, 1});
}

TEST_CASE("A finger on the pad steers, clear of the paddle") {
    PhoneVisit visit("classic");
    const Vec2 finger{120, visit.place_of("Drag here").y};
    visit.finger(Gesture::press, finger);
    visit.wait(60);
    CHECK(visit.paddle_on_screen().x == Approx(finger.x).margin(0.5));
    CHECK(finger.y - visit.paddle_on_screen().y > least_target);
}

TEST_CASE("A finger that is held does not slam, and a second one does") {
    PhoneVisit visit("slam");
    visit.finger(Gesture::press, visit.place_of("Drag here"));
    for (int tick = 0; tick < 60; ++tick) {
        visit.wait(1);
        REQUIRE_FALSE(visit.match().lunges[Player::one].is_pushing);
    }
    visit.finger(Gesture::press, GENERATE(true, false) ? visit.place_of("Slam") : Vec2{200, 300}, 2);
    visit.wait(1);
    CHECK(visit.match().lunges[Player::one].is_pushing);
}

TEST_CASE("A racket moves as far as the finger does, and does not jump to it") {
    PhoneVisit visit("table-tennis");
    const Vec2 before = visit.paddle_on_screen();
    const Vec2 start = visit.place_of("Drag here");
    visit.finger(Gesture::press, start);
    visit.wait(20);
    CHECK(length(visit.paddle_on_screen() - before) < 0.5);
    visit.finger(Gesture::move, start + Vec2{6, -10});
    visit.wait(40);
    CHECK(length(visit.paddle_on_screen() - before - Vec2{6, -10}) < 0.5);
}

TEST_CASE("A second finger pauses while the first steers") {
    PhoneVisit visit("slam");
    visit.finger(Gesture::press, visit.place_of("Drag here"));
    visit.wait(10);
    visit.touch(visit.control("Pause").box.centre(), 2);
    CHECK(visit.sees("Paused"));
    CHECK_FALSE(visit.match().lunges[Player::one].is_pushing);
}

TEST_CASE("Two people play on one tablet, a half each") {
    PhoneVisit visit("classic", PlayerKind::human, {768, 1024});
    visit.finger(Gesture::press, {250, 980}, 1);
    CHECK(visit.screens.pace() == 0);
    visit.finger(Gesture::press, {500, 110}, 2);
    visit.wait(2 * ticks_per_second);
    CHECK(visit.paddle_on_screen(Player::one).x == Approx(250).margin(0.5));
    CHECK(visit.paddle_on_screen(Player::two).x == Approx(500).margin(0.5));
}

TEST_CASE("To a finger, no hint or button names a key") {
    PhoneVisit visit("slam");
    CHECK_FALSE(visit.sees("#"));
    visit.touch("Pause");
    CHECK_FALSE(visit.sees("#"));
    CHECK_FALSE(visit.sees("Esc"));
}

TEST_CASE("A tap just under Resume throws nothing away") {
    PhoneVisit visit("classic", PlayerKind::hard);
    while (visit.match().score == PerPlayer<int>{}) visit.wait(1);
    const Tick tick = visit.match().tick;
    visit.touch("Pause");
    const Box resume = visit.control("Resume").box;
    visit.touch(Vec2{resume.low.x + 40, resume.high.y + 10});
    CHECK(visit.match().tick == tick);
    visit.touch("Cancel");
    CHECK(visit.sees("Paused"));
}

TEST_CASE("A pad opens the lab from a game, as Tab does") {
    Visit visit(load_court("classic"));
    visit.tap(PadButton::back);
    CHECK(visit.offers("Rewind"));
}

TEST_CASE("The hints go once they are used, and come back in a pause") {
    Visit visit(load_court("classic"));
    CHECK(visit.sees("move"));
    visit.hold(Key::up);
    visit.wait(5);
    CHECK_FALSE(visit.sees("move"));
    visit.tap(Key::space);
    CHECK(visit.sees("move"));
}

TEST_CASE("A mouse that steers has no hint under it, and its slam presses nothing") {
    Visit visit(load_court("slam"));
    const Vec2 hint = visit.find("slam").value().box().centre();
    visit.point(hint);
    CHECK_FALSE(visit.sees("slam"));
    for (const Vec2 at : {hint, Vec2{640, 700}, Vec2{1218, 32}}) {
        visit.point(at);
        visit.wait(1);
        visit.click(at);
        CHECK(visit.screens.is_being_played());
    }
}

TEST_CASE("In one-button play, the hints say what the device in use can do") {
    Visit visit(court_named("classic"));
    visit.app().settings.one_button = true;
    visit.tap(PadButton::a);
    CHECK(visit.sees("A turn round Hold the button to pause"));
    visit.touch(Vec2{300, 300});
    CHECK((visit.sees("Tap turn round") && !visit.sees("Hold")));
    visit.click(Vec2{600, 200});
    CHECK((visit.sees("Click turn round") && !visit.sees("Hold")));
}

TEST_CASE("Two people's pads under one table have a gap between them") {
    const Setup setup{court_named("table-tennis"), {{PlayerKind::human, PlayerKind::human}}};
    const Box window{{}, {360, 640}};
    Box area = window;
    const TouchLayout layout =
        lay_out_touch(setup, CourtView::fit(setup.court, area), window, area, false, true);
    CHECK(layout.pads[Player::two].value().low.x - layout.pads[Player::one].value().high.x >= spacing);
}

}  // namespace pong
