#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("Alone, the arrows and W/A/S/D both move the paddle from the next tick") {
    Visit visit(plain_match());
    visit.app().settings.fine_aim = false;
    const Key key = GENERATE(Key::up, Key::w);
    visit.hold(key);
    visit.wait(2);
    visit.let_go(key);
    visit.wait(2);
    CHECK(visit.paddle().y == 300 + 2 * stride);
}

TEST_CASE("A tap between two ticks counts, once") {
    Visit visit(plain_match());
    visit.app().settings.fine_aim = false;
    visit.tap(Key::down);
    visit.wait(5);
    CHECK(visit.paddle().y == 300 - stride);
}

TEST_CASE("Letting go of one of two opposite keys leaves the other in force") {
    Visit visit(plain_match());
    visit.app().settings.fine_aim = false;
    visit.hold(Key::up);
    visit.hold(Key::down);
    visit.wait(1);
    const Key released = GENERATE(Key::up, Key::down);
    visit.let_go(released);
    const double before = visit.paddle().y;
    visit.wait(1);
    CHECK(visit.paddle().y - before == (released == Key::up ? -stride : stride));
}

TEST_CASE("The paddle follows the pointer within its top speed, until a key is used") {
    Visit visit(plain_match());
    visit.app().settings.fine_aim = false;
    visit.point(view_of(visit).point({600, 450}));
    visit.wait(2);
    CHECK(visit.paddle().y == 300 + 2 * stride);
    visit.wait(30);
    CHECK(visit.paddle().y == near(450, 0.05));
    visit.tap(Key::down);
    visit.send(PointerEvent{Gesture::move, view_of(visit).point({601, 451})});  // a knock on the desk
    visit.wait(30);
    CHECK(visit.paddle().y == near(450 - stride, 0.05));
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

TEST_CASE("The click that starts a game does not steer it") {
    Visit visit;
    visit.click("Play");
    visit.wait(60);
    CHECK(visit.paddle().y == 300);
}

TEST_CASE("Two people both get ready before the first serve") {
    Visit visit;
    visit.app().settings.opponent = PlayerKind::human;
    visit.click("Play");
    visit.tap(Key::w);
    visit.tap(Key::enter);
    visit.wait(1000);
    CHECK((visit.match().tick == 0 && visit.sees("Ready") && visit.sees("when ready")));
    CHECK_FALSE(visit.sees("pause"));
    visit.tap(Key::down);
    visit.wait(2 * ticks_per_second);
    CHECK(visit.match().tick > 0);
}

TEST_CASE("The hints go once they have been used, or once the computers have begun a rally") {
    const PlayerKind first = GENERATE(PlayerKind::human, PlayerKind::still);
    Visit visit(plain_match({"ball.velocity=[-600,0]"}), first);
    CHECK(visit.sees("pause"));
    visit.tap(Key::up);
    visit.wait(ticks_per_second);
    CHECK((!visit.sees("pause") && !visit.sees("move")));
}

}  // namespace
}  // namespace pong
