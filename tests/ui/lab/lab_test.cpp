#include "storage/exports/exports.hpp"
#include "ui/lab/lab_picture.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

/// The lab, frozen at a bounce off the ceiling at 45 degrees.
struct LabVisit : Visit {
    explicit LabVisit(const std::string& extra = "gravity=0")
        : Visit(court_named("solo", {"ball.position=[300,540]", "ball.velocity=[200,200]", extra})) {
        tap(Key::tab);
        wait_until_still();
    }
    Vec2 on_screen(Vec2 position) const { return CourtView::fit(game().court(), lab_area).point(position); }
    const Ball& ball() const { return match().world.balls.at(0); }
    void drag(Vec2 from, Vec2 to) {
        send(PointerEvent{Gesture::press, from});
        send(PointerEvent{Gesture::move, to});
        send(PointerEvent{Gesture::release, to});
    }
};

TEST_CASE("The lab freezes at the instant of a bounce and shows what flipped") {
    LabVisit visit;
    for (const char* words : {"FROZEN AT A BOUNCE · ceiling", "t = 0.255 s", "+200.0", "282.8", "40000",
                              "45.0°", "Elastic: no energy lost"}) {
        INFO(words);
        CHECK(visit.sees(words));
    }
    CHECK(visit.find("flipped").value().at.y == visit.find("-200.0").value().at.y);
    visit.tap(Key::space);
    visit.wait_until_still();
    CHECK(visit.sees("right wall"));
    CHECK_FALSE(visit.game().is_changed());
}

TEST_CASE("The labels of vx and vy lie ahead of the ball, clear of the surface it has just left") {
    const Vec2 ball{400, 300};
    for (const Vec2 arrow : {Vec2{100, 15}, Vec2{-100, 15}, Vec2{15, -100}, Vec2{-70, -70}}) {
        Canvas canvas;
        draw_velocity(canvas, lab_area, ball, ball + arrow);
        int labels = 0;
        for (const Shape& shape : canvas.shapes) {
            const Text* label = std::get_if<Text>(&shape);
            if (label == nullptr) continue;
            ++labels;
            const Vec2 half{text_width(label->text, label->size) / 2, label->size / 2};
            const Vec2 offset = label->at + Vec2{half.x, 0} - ball;
            for (const Axis axis : both_axes)
                CHECK(offset[axis] * std::copysign(1.0, arrow[axis]) > half[axis]);
        }
        CHECK(labels == 2);
    }
}

TEST_CASE("The lab says how much energy an inelastic bounce lost") {
    CHECK(LabVisit("restitution=0.5").sees("37.5% of kinetic"));  // (1 + 0.25) / 2 is left
}

TEST_CASE("The lab tells speed that the rules add apart from the bounce") {
    Visit visit(court_named("classic", {"ball.velocity=[500,0]"}));
    visit.tap(Key::tab);
    visit.wait_until_still();
    CHECK(visit.sees("Elastic"));
    CHECK(visit.sees("this paddle aims"));
    CHECK(visit.sees("rules set speed 520.0"));
}

TEST_CASE("The lab steps and rewinds") {
    LabVisit visit;
    const Tick tick = visit.match().tick;
    const std::uint64_t state = hash(visit.match());
    visit.tap(Key::period, 7);  // the first leaves the instant of contact
    CHECK(visit.match().tick == tick + 6);
    visit.tap(Key::comma);
    CHECK(hash(visit.match()) == state);
    visit.tap(Key::comma, 50);
    CHECK(visit.match().tick == 0);
}

TEST_CASE("The ball and its arrow can be dragged, and the changed game sets no record but replays truly") {
    LabVisit visit;
    visit.drag(visit.on_screen(visit.ball().position), visit.on_screen({400, 300}));
    CHECK(length(visit.ball().position - Vec2{400, 300}) < 1e-6);
    const Vec2 at = visit.on_screen({400, 300});
    visit.drag(at + Vec2{55, 55}, at + Vec2{-110, 0});
    CHECK(length(visit.ball().velocity - Vec2{-560, 0}) < 1e-6);

    visit.tap(Key::period, 2);
    visit.tap(Key::comma);
    CHECK(length(visit.ball().position - Vec2{400, 300}) < 1e-6);  // a rewind stops at the launch

    visit.tap(Key::tab);
    visit.tap(Key::space);
    visit.wait_until_still();
    CHECK(visit.game().is_changed());
    const Timeline again = play_through(visit.game().timeline().replay(), {});
    CHECK_FALSE(again.divergence());
    CHECK(hash(again.match()) == hash(visit.match()));
}

TEST_CASE("The lab's sliders work by keys and by mouse") {
    LabVisit visit;
    visit.tap(Key::right);  // a hand that was still steering when the picture froze
    CHECK(visit.sees("FROZEN"));
    visit.tap(Key::down);
    visit.tap(Key::right, 2);
    CHECK(visit.match().world.gravity > 0);
    visit.click(Vec2{lab_panel.centre().x, visit.find("wall elasticity").value().at.y + 20});
    CHECK(visit.match().world.restitution == 0.5);
    visit.tap(Key::down, 2);
    visit.tap(Key::left, 2);
    visit.tap(Key::space);
    CHECK(visit.screens.pace() == 0.25);
}

TEST_CASE("One key exports the trace and the bounces, and says where") {
    LabVisit visit;
    visit.tap(Key::e);
    CHECK(mentions(visit.app().notice, text_of(visit.home.folder / "exports")));
    std::string both;
    for (const auto& file : std::filesystem::directory_iterator(visit.home.folder / "exports"))
        both += read_file(file.path(), 1);
    CHECK(mentions(both, "p2_y\n0,0,0,300,540,200,200,"));
    CHECK(mentions(both, ",591,200,200,200,-200\n"));
}

TEST_CASE("A finished game can be watched, saved, and found again on the title") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    const std::uint64_t result = hash(visit.match());
    visit.tap(Key::e);
    visit.tap(Key::r);
    REQUIRE(visit.is_on<ReplayScreen>());
    visit.tap(Key::escape, 2);
    visit.click("Replays");
    visit.tap(Key::enter);

    const Game& game = std::get<ReplayScreen>(visit.screens.top()).game();
    for (int viewing = 0; viewing < 2; ++viewing) {
        visit.wait_until_still();
        CHECK(hash(game.match()) == result);
        visit.tap(Key::space);
        CHECK(game.match().tick == 0);
    }
}

TEST_CASE("The viewer pauses, steps, changes speed, jumps between points and seeks") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    visit.tap(Key::r);
    const Game& game = std::get<ReplayScreen>(visit.screens.top()).game();
    visit.tap(Key::up, 2);
    CHECK(visit.screens.pace() == 4);
    visit.tap(Key::period, 3);
    visit.tap(Key::comma);
    CHECK((game.match().tick == 2 && visit.screens.pace() == 0));
    visit.tap(Key::right, 4);
    visit.tap(Key::left);
    CHECK(game.match().score[Player::one] + game.match().score[Player::two] == 2);
    CHECK(game.match().tick == game.match().serve_tick);
    visit.click(Vec2{640, 653});
    CHECK(game.match().tick == game.timeline().length() / 2);

    visit.tap(Key::tab);
    visit.tap(Key::down);
    visit.tap(Key::right);
    CHECK(visit.sees("cannot be changed"));
}

TEST_CASE("The viewer says that a replay differs, even to someone who jumps over the place") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    Replay replay = visit.game().timeline().replay();
    replay.setup.court.serve.speed += 1;
    visit.screens.go(OpenReplay{replay});
    CHECK(visit.sees("resumed from its checkpoints"));
}

/// The lesson, turned to a page.
struct LessonVisit : Visit {
    explicit LessonVisit(int page) {
        click("Physics lesson");
        for (; page > 1; --page) click(sees("Skip") ? "Skip" : "Next");
    }

    /// 0 keeps, 1 flips and 2 makes zero.
    void choose(int vx, int vy) {
        tap(Key::right, vx);
        tap(Key::down);
        tap(Key::right, vy);
        tap(Key::enter);
        wait_until_still();
    }
};

TEST_CASE("In the lesson each choice plays out, with its energy and its reason") {
    // The ball meets the ceiling at (4, 3), with an energy of 25 halves.
    const auto [vx, vy, energy_left, reason] = GENERATE(table<int, int, std::string, std::string>({
        {0, 0, "100%", "Nothing changed"},
        {1, 0, "100%", "Straight through"},
        {2, 0, "36%", "It went through"},
        {0, 1, "100%", "real bounce"},
        {1, 1, "100%", "still wrong"},
        {2, 1, "36%", "It bounced"},
        {0, 2, "64%", "It slides along"},
        {1, 2, "64%", "slides backwards"},
        {2, 2, "0%", "Splat"},
    }));
    LessonVisit visit(2);
    visit.choose(vx, vy);
    CHECK(visit.find("%").value().text == energy_left);
    CHECK(visit.sees(reason));
    CHECK(visit.sees("Next") == (vx == 0 && vy == 1));
}

TEST_CASE("The lesson's wall flips vx and its paddle vy") {
    LessonVisit wall(3);
    wall.choose(1, 0);
    CHECK((wall.sees("real bounce") && wall.sees("vx -4")));
    LessonVisit paddle(4);
    paddle.choose(0, 1);
    CHECK((paddle.sees("real bounce") && paddle.sees("vy 4")));
}

TEST_CASE("The answer to the riddle is -5") {
    const auto [key, times, reason] =
        GENERATE(table<Key, int, std::string>({{Key::left, 5, "Yes:"},
                                               {Key::right, 5, "5 does keep"},
                                               {Key::left, 3, "was lost"},
                                               {Key::left, 7, "energy that came"}}));
    LessonVisit visit(5);
    visit.tap(key, times);
    visit.tap(Key::enter);
    visit.wait_until_still();
    CHECK(visit.sees(reason));
}

TEST_CASE("An elasticity of 0.7 leaves 49% of the energy after one bounce") {
    LessonVisit visit(6);
    visit.tap(Key::left, 6);
    visit.wait(150);
    CHECK(visit.find("%").value().text.find("49%") != std::string::npos);
}

TEST_CASE("The lesson ends in a game with its path, and comes back to point further") {
    LessonVisit visit(7);
    visit.tap(Key::enter);
    visit.wait_until_still();
    CHECK(visit.sees("GAME OVER"));
    visit.tap(Key::escape);
    visit.click("Next");
    visit.click("Gravity");
    CHECK(visit.match().world.gravity > 0);
}

}  // namespace
}  // namespace pong
