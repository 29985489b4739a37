#include "ui/play/playing.hpp"

namespace pong {
namespace {

/// Where every line and box of the court is.
std::vector<Vec2> court_outline(Visit& visit) {
    const CourtView view = view_of(visit);
    Canvas canvas{.font = visit.app().font.get()};
    draw_court({canvas, visit.game().scene(1), view, visit.app().settings});
    std::vector<Vec2> points;
    for (const Rect& rect : all_drawn<Rect>(canvas)) points.push_back(rect.box.low);
    for (const Stroke& stroke : all_drawn<Stroke>(canvas)) points.push_back(stroke.from.at);
    return points;
}

std::vector<Vec2> boxes_between_ticks(Visit& visit, double blend) {
    std::vector<Vec2> corners;
    for (const Rect& rect : all_drawn<Rect>(visit.screens.draw(blend))) corners.push_back(rect.box.low);
    return corners;
}

TEST_CASE("Space freezes the picture, and Space again goes on from exactly there") {
    Visit paused(plain_match({"ball.velocity=[600,20]"}));
    Visit unpaused(plain_match({"ball.velocity=[600,20]"}));
    paused.wait(115);  // just after a hit, with sparks in the air
    paused.tap(Key::space);
    const std::vector<Vec2> picture = court_outline(paused);
    paused.tap(Key::up);
    paused.wait(500);
    CHECK(paused.sees("Paused"));
    CHECK(paused.screens.pace() == 0);
    CHECK(court_outline(paused) == picture);
    CHECK(boxes_between_ticks(paused, 0.2) == boxes_between_ticks(paused, 0.8));

    paused.tap(Key::space);
    paused.wait(10);
    unpaused.wait(125);
    CHECK(hash(paused.match()) == hash(unpaused.match()));
    CHECK(court_outline(paused) == court_outline(unpaused));
}

TEST_CASE("Holding Space does not flicker") {
    Visit visit(court_named("classic"));
    visit.hold(Key::space);
    visit.send(KeyEvent{Key::space, Press::repeat});
    CHECK(visit.sees("Paused"));
}

TEST_CASE("A key let go during the pause is not stuck afterwards") {
    Visit visit(plain_match());
    visit.app().settings.fine_aim = false;
    visit.hold(Key::up);
    visit.wait(1);
    visit.tap(Key::space);
    visit.let_go(Key::up);
    visit.tap(Key::space);
    visit.wait(10);
    CHECK(visit.paddle().y == 300 + stride);
}

TEST_CASE("Esc opens a menu that stops the game and leads to the title") {
    Visit visit(court_named("classic"));
    visit.tap(Key::escape);
    visit.wait(10);
    CHECK(visit.match().tick == 0);
    visit.choose("Leave");
    CHECK(visit.is_on<TitleScreen>());
}

TEST_CASE("Losing focus pauses a person's game and lets go of the keys, and a count leads back in") {
    Visit visit(court_named("classic"));
    visit.hold(Key::up);
    visit.send(Interruption{});
    CHECK(visit.screens.pace() == 0);
    visit.tap(GENERATE(false, true) ? Key::space : Key::escape);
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

TEST_CASE("Losing focus does not pause the computer's own game") {
    Visit visit(court_named("classic"), PlayerKind::easy, PlayerKind::easy);
    visit.send(Interruption{});
    CHECK(visit.screens.pace() == 1);
}

TEST_CASE("The pointer's moves during a pause or in a menu do not move the paddle afterwards") {
    Visit visit(court_named("classic"));
    visit.point({640, 360});
    visit.wait(1);
    const double before = visit.paddle().y;
    visit.tap(GENERATE(Key::space, Key::escape));
    CHECK_FALSE(visit.screens.is_pointer_steering());
    visit.point({100, 100});
    visit.click("Resume");
    visit.wait(2 * ticks_per_second);
    CHECK(visit.paddle().y == before);
    CHECK(visit.screens.is_pointer_steering());  // so it is kept in the window again

    visit.point({640, 150});
    visit.wait(5);
    CHECK(visit.paddle().y > before);
    CHECK(visit.screens.is_pointer_steering());
}

TEST_CASE("A count of three leads back in from the menu") {
    Visit visit(court_named("classic"));
    visit.tap(Key::escape);
    visit.tap(GENERATE(Key::escape, Key::enter, Key::space));
    visit.wait(ticks_per_second);
    CHECK(visit.sees("Get ready"));
    CHECK(visit.match().tick == 0);
}

TEST_CASE("A game that has begun is not restarted or left by one slip") {
    const std::string way = GENERATE("Restart", "Leave");
    Visit visit(plain_match({"ball.velocity=[600,0]"}));
    visit.wait(2 * ticks_per_second);
    visit.tap(Key::escape);
    visit.choose(way);
    CHECK(visit.sees("will be lost"));
    visit.tap(Key::enter);
    REQUIRE(visit.is_on<PlayScreen>());
    CHECK(visit.match().tick == Tick{2} * ticks_per_second);
    visit.choose(way);
    visit.choose(way);
    CHECK((way == "Leave" ? visit.is_on<TitleScreen>() : visit.match().tick == 0));
}

TEST_CASE("Restart rereads an edited court, and a mistake in it costs nothing") {
    OwnCourtVisit visit;
    visit.click("Play");
    visit.wait(1);
    visit.write_court("sise = 1");
    visit.tap(Key::escape);
    visit.click("Restart");
    CHECK((visit.sees("unknown key") && visit.match().tick == 1));
    visit.write_court("size = [700, 500]");
    visit.click("Restart");
    CHECK(visit.game().court().world.size == Vec2{700, 500});
    CHECK_FALSE(visit.sees("unknown key"));
}

struct CountingJob : LongJob {
    std::optional<double> advance(AppState& /*app*/) override { return ++slices / 100.0; }
    std::string label() const override { return "Counting"; }

    int slices = 0;
};

TEST_CASE("A long job stops the game and says what it is, until Esc cancels it") {
    Visit visit(court_named("classic"));
    visit.app().job = std::make_shared<CountingJob>();
    CHECK(visit.screens.work());
    CHECK((visit.sees("Counting") && visit.sees("Cancel")));
    CHECK((visit.screens.pace() == 0 && !visit.screens.is_idle()));
    visit.tap(Key::escape);
    CHECK((visit.screens.pace() == 1 && !visit.sees("Counting")));
}

TEST_CASE("A stick that was steering does not move the pause menu's focus") {
    Visit visit(court_named("classic"));
    visit.send(PadStickEvent{0, Axis::y, -1});
    visit.tap(PadButton::start);
    visit.screens.keep_up(1);
    CHECK(visit.focused() == "Resume");
}

TEST_CASE("On a phone, the pause menu tells the score that it covers, and the count covers no hint") {
    Visit visit(plain_match({"ball.velocity=[600,0]", "paddle2.position=[1157,100]"}));
    visit.screens.resize({360, 640});
    visit.wait(150);
    visit.tap(Key::escape);
    CHECK(visit.sees("Paused · 1 – 0"));
    visit.tap(Key::escape);
    CHECK((visit.sees("Get ready") && !visit.sees("move")));
    visit.wait(3 * ticks_per_second / 2);
    CHECK(visit.sees("move"));
}

}  // namespace
}  // namespace pong
