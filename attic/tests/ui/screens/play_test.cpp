#include "ui/visit.hpp"

namespace pong {
namespace {

/// Where every line and box of the picture is.
std::vector<Vec2> outline(Visit& visit) {
    std::vector<Vec2> points;
    for (const Shape& shape : visit.screens.draw(0.5).shapes) {
        if (const auto* rect = std::get_if<Rect>(&shape)) points.push_back(rect->box.low);
        if (const auto* stroke = std::get_if<Stroke>(&shape)) points.push_back(stroke->from.at);
    }
    return points;
}

TEST_CASE("Enter on the title starts classic against the computer") {
    Visit visit;
    visit.wait(200);
    CHECK(visit.app().sounds.empty());
    visit.tap(Key::enter);
    CHECK(visit.game().court().name == "Classic");
    CHECK(visit.game().setup().players == PerPlayer<PlayerKind>{{PlayerKind::human, PlayerKind::normal}});
}

TEST_CASE("The title chooses the court and a second player") {
    Visit visit;
    visit.app().settings.fine_aim = false;
    visit.tap(Key::down);
    visit.tap(Key::right, 2);
    CHECK(visit.sees("pure reflection"));
    visit.tap(Key::down);
    visit.tap(Key::left, 2);
    visit.tap(Key::enter);
    CHECK(visit.game().court().name == "Mirror");

    visit.get_ready();
    visit.hold(Key::w);
    visit.hold(Key::down);
    visit.wait(1);
    CHECK(visit.paddle(Player::one).y == 300 + stride);
    CHECK(visit.paddle(Player::two).y == 300 - stride);
}

TEST_CASE("Every court plays from the menu to its game over") {
    for (std::size_t index = 0; index < list_courts({}).size(); ++index) {
        Visit visit;
        visit.tap(Key::down);
        visit.tap(Key::right, static_cast<int>(index));
        visit.tap(Key::enter);
        visit.wait_until_still();
        CHECK(visit.game().court().name == list_courts({})[index].court.value().name);
        CHECK((visit.sees("WIN") || visit.sees("GAME OVER")));
    }
}

TEST_CASE("A broken court shows its error in the menu and does not start") {
    Visit visit;
    visit.home.write("courts/broken.toml", "sise = [1, 1]");
    visit.tap(Key::down);
    visit.tap(Key::left);
    CHECK(visit.sees("unknown key"));
    visit.tap(Key::enter);
    CHECK(visit.is_on<TitleScreen>());
}

TEST_CASE("A dropped court file is played, and a bad one explained") {
    Visit visit;
    visit.send(FileDropped{visit.home.write("bad.toml", "size = 1")});
    CHECK(visit.sees("size: must be"));
    visit.send(FileDropped{visit.home.write("good.toml", "size = [300, 200]")});
    CHECK(visit.game().court().name == "good");
}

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

TEST_CASE("Space freezes the picture, and Space again goes on from exactly there") {
    Visit paused(plain_match({"ball.velocity=[600,20]"}));
    Visit unpaused(plain_match({"ball.velocity=[600,20]"}));
    paused.wait(115);  // just after a hit, with sparks in the air
    paused.tap(Key::space);
    const std::vector<Vec2> picture = outline(paused);
    paused.tap(Key::up);
    paused.wait(500);
    CHECK(paused.sees("PAUSED"));
    CHECK(paused.screens.pace() == 0);
    CHECK(outline(paused) == picture);

    paused.tap(Key::space);
    paused.wait(10);
    unpaused.wait(125);
    CHECK(hash(paused.match()) == hash(unpaused.match()));
    CHECK(outline(paused) == outline(unpaused));
}

TEST_CASE("A pause is carried into the lab and out of it") {
    Visit visit(court_named("classic"));
    visit.tap(Key::space);
    visit.tap(Key::tab);
    CHECK(visit.screens.pace() == 0);
    visit.tap(Key::tab);
    CHECK(visit.screens.pace() == 0);
    CHECK(visit.sees("PAUSED"));
}

TEST_CASE("Holding Space does not flicker") {
    Visit visit(court_named("classic"));
    visit.hold(Key::space);
    visit.send(KeyEvent{Key::space, Press::repeat});
    CHECK(visit.sees("PAUSED"));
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
    visit.tap(Key::up);
    visit.tap(Key::enter);
    CHECK(visit.is_on<TitleScreen>());
}

TEST_CASE("Game over gives the winner, the score and the longest rally, and Enter is a rematch") {
    Visit visit(plain_match({"rules.points=1", "rules.win_by=1", "ball.velocity=[-600,200]"}));
    visit.wait_until_still();
    CHECK(visit.sees("CPU WINS"));
    CHECK(visit.sees("0 – 1"));
    CHECK(visit.sees("longest rally"));
    CHECK(visit.heard(Cue::game_over) == 1);
    visit.tap(Key::enter);
    CHECK(visit.match().tick == 0);
    CHECK(visit.game().setup().seed == 2);
}

TEST_CASE("Each paddle hit is one slam, panned to its side and louder for a faster ball") {
    Visit visit(plain_match({"ball.velocity=[600,0]"}));
    visit.wait(10 * ticks_per_second);
    const std::vector<Sound>& sounds = visit.app().sounds;
    CHECK(visit.heard(Cue::hit) == visit.match().returns);
    CHECK(sounds.at(0).pan > 0.5);
    CHECK(sounds.at(1).pan < -0.5);
    CHECK(sounds.at(4).loudness > sounds.at(0).loudness);
}

TEST_CASE("A click adds one ball at the pointer, and holding the button or the key pours them") {
    Visit visit(court_named("multiball", {"edges.bottom=wall"}));
    visit.wait(130);
    const CourtView view = CourtView::fit(visit.game().court());
    visit.click(view.point({200, 500}));
    visit.wait(1);
    CHECK(visit.match().world.balls.size() == 13);
    CHECK(length(visit.match().world.balls.back().position - Vec2{200, 500}) < 6);
    visit.hold(Key::b);
    visit.wait(3 * ticks_per_second);
    CHECK(visit.match().world.balls.size() > 200);
}

TEST_CASE("One hand can steer by keys while the other pours with the mouse, even before the serve") {
    Visit visit(court_named("multiball"));
    visit.app().settings.fine_aim = false;
    visit.hold(Key::right);
    visit.click(CourtView::fit(visit.game().court()).point({100, 500}));
    visit.wait(10);
    CHECK(visit.paddle().x == near(600));
    CHECK(visit.match().world.balls.at(0).position.x == near(100, 50));
}

TEST_CASE("A ball that only clips the paddle's end makes no slam") {
    Visit visit(plain_match({"ball.position=[43,400]", "ball.velocity=[-10,-300]"}));
    visit.wait(30);
    CHECK((visit.heard(Cue::hit) == 0 && visit.heard(Cue::wall) == 1));
}

TEST_CASE("In a crowd the trails and the sounds thin out") {
    Visit visit(court_named("multiball", {"edges.bottom=wall", "ball.count=1000"}));
    visit.wait(4 * ticks_per_second);
    CHECK(visit.count<Stroke>() < 60);
    CHECK(visit.app().sounds.size() <= 60);
}

const Trail& first_trail(const Visit& visit) {
    return *visit.game().scene(1).presenter.trails.begin();
}

TEST_CASE("The trail passes through the point of contact, and starts afresh at each serve") {
    Visit visit(
        plain_match({"ball.position=[600,500]", "ball.velocity=[700,500]", "paddle2.position=[1157,100]"}));
    visit.wait(40);
    REQUIRE(first_trail(visit).points().size() == 3);  // the start, the contact, now
    CHECK(first_trail(visit).points()[1].position.x == near(600 + 700 * 91.0 / 500));
    CHECK(first_trail(visit).points()[1].position.y == 591);
    while (!visit.game().events().served) visit.wait(1);
    CHECK(first_trail(visit).points().size() == 1);
}

TEST_CASE("The trail is bounded, and fades with age") {
    Visit visit(court_named("gravity", {"edges.bottom=wall", "rules.kind=free"}));
    visit.wait(60 * ticks_per_second);
    CHECK(first_trail(visit).points().size() == Trail::most_points);
    CHECK(visit.count<Stroke>() == near(Trail::brief_seconds * ticks_per_second, 3));
    for (const Shape& shape : visit.screens.draw(1).shapes) {
        if (const auto* stroke = std::get_if<Stroke>(&shape))
            CHECK(stroke->from.colour.green <= stroke->to.colour.green);
    }
}

TEST_CASE("Between ticks a ball is drawn on its true path, even across a bounce") {
    Visit visit(plain_match({"ball.position=[600,586]", "ball.velocity=[0,1200]"}));
    visit.wait(1);
    const Ball& ball = visit.match().world.balls.at(0);
    CHECK(visit.game().scene(0.25).position_of(ball).y == near(588.5));
    CHECK(visit.game().scene(0.5).position_of(ball).y == near(591));
    CHECK(visit.game().scene(0.75).position_of(ball).y == near(588.5));
}

TEST_CASE("Long text wraps at spaces and is cut between characters") {
    Canvas canvas;
    canvas.paragraph("één twee drie vierentwintigduizend", {}, 10 * 6, {10}, 2);
    CHECK(std::get<Text>(canvas.shapes.at(0)).text == "één twee");
    CHECK(std::get<Text>(canvas.shapes.at(1)).text == "drie vier…");
    CHECK(shortened("ééééé", 3) == "éé…");
}

}  // namespace
}  // namespace pong
