#include "storage/exports/exports.hpp"
#include "ui/features/lab/lab_picture.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

constexpr double track_middle = panel_left + 259;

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
    CHECK_FALSE(visit.game().has_had_help);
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
    Visit visit(plain_match({"ball.velocity=[500,0]"}));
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
    visit.drag(at + Vec2{39, 39}, at + Vec2{-110, 0});
    CHECK(length(visit.ball().velocity - Vec2{-560, 0}) < 1e-6);

    visit.tap(Key::period, 2);
    visit.tap(Key::comma);
    CHECK(length(visit.ball().position - Vec2{400, 300}) < 1e-6);  // a rewind stops at the launch

    visit.tap(Key::tab);
    visit.tap(Key::space);
    visit.wait_until_still();
    CHECK(visit.game().has_had_help);
    const Playback again = play_through(visit.game().replay(), {});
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
    visit.click(Vec2{track_middle, visit.find("wall elasticity").value().at.y});
    CHECK(visit.match().world.restitution == 0.5);
    visit.tap(Key::down, 2);
    visit.tap(Key::left, 2);
    visit.tap(Key::space);
    CHECK(visit.screens.pace() == 0.25);
}

TEST_CASE("The ball cannot be dragged into a paddle") {
    LabVisit visit;
    visit.drag(visit.on_screen(visit.ball().position), visit.on_screen(visit.paddle()));
    CHECK(is_clear(visit.match().world, visit.ball().position));
}

TEST_CASE("The speed dial does not let a racket hit the ball twice") {
    Visit visit(court_named("table-tennis"), PlayerKind::hard, PlayerKind::hard);
    while (visit.match().returns == 0 && !visit.game().has_ended()) visit.wait(1);
    const Ball before = visit.match().world.balls.at(0);
    REQUIRE(before.struck_by);
    visit.tap(Key::tab);
    visit.click(Vec2{track_middle, visit.find("ball speed").value().at.y});
    CHECK(length(visit.match().world.balls.at(0).velocity - before.velocity) > 0);
    CHECK(visit.match().world.balls.at(0).struck_by == before.struck_by);
}

TEST_CASE("One key exports the trace and the bounces, and says where") {
    LabVisit visit;
    visit.tap(Key::e);
    CHECK(mentions(visit.app().notice, text_of(visit.home.folder / "exports")));
    std::string both;
    for (const auto& file : std::filesystem::directory_iterator(visit.home.folder / "exports"))
        both += read_file(file.path(), 1);
    CHECK(mentions(both, "note\n0,ball 1,300,540,200,200,"));
    CHECK(mentions(both, ",ball 1,ceiling,351,591,200,200,200,-200,40000,40000\n"));
}

}  // namespace
}  // namespace pong
