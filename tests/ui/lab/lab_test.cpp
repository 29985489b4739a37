#include "storage/exports/exports.hpp"
#include "ui/lab/experiment_visit.hpp"

namespace pong {
namespace {

void click_middle_of_track(Visit& visit, std::string_view dial) {
    const Box box = visit.bring_into_sight(dial);
    visit.click(Vec2{(box.low.x + visit.control(dial).entry.value().box.low.x) / 2, box.centre().y});
}

/// The lab, frozen at a bounce off the ceiling at 45 degrees.
struct LabVisit : ExperimentVisit {
    explicit LabVisit(const std::string& extra = "gravity=0") {
        play({court_named("solo", {"ball.position=[300,540]", "ball.velocity=[200,200]", extra}),
              {{PlayerKind::human, PlayerKind::still}},
              1});
        tap(Key::tab);
        wait_until_still();
    }
};

TEST_CASE("The lab freezes at the instant of a bounce and shows what flipped") {
    LabVisit visit;
    for (const char* words : {"Frozen at a bounce: ceiling", "t = 0.255 s", "+200.0", "282.8", "40000",
                              "45.0°", "Elastic: no energy lost"}) {
        INFO(words);
        CHECK(visit.sees(words));
    }
    CHECK(visit.line("vy") == "flipped +200.0 -200.0");
    visit.tap(Key::space);
    visit.wait_until_still();
    CHECK(visit.sees("right wall"));
    CHECK_FALSE(visit.game().has_had_help);
}

TEST_CASE("The lab gives the score in the order in which the players stand") {
    Visit visit(plain_match({"paddle1.side=right", "paddle1.position=[757,300]", "paddle2.side=left",
                             "paddle2.position=[43,300]"}),
                PlayerKind::still, PlayerKind::hard);
    while (visit.match().score[Player::two] == 0) visit.wait(1);
    REQUIRE(visit.match().score[Player::one] == 0);
    visit.tap(Key::tab);
    CHECK(visit.sees("1 – 0"));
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
    visit.drag(visit.on_screen(visit.body().position), visit.on_screen({400, 300}));
    CHECK(length(visit.body().position - Vec2{400, 300}) < 1e-6);
    visit.drag(visit.view().ring_of(visit.body()), visit.tip_for({400, 300}, {-560, 0}));
    CHECK(length(visit.body().velocity - Vec2{-560, 0}) < 1e-6);

    visit.tap(Key::period, 2);
    visit.tap(Key::comma);
    CHECK(length(visit.body().position - Vec2{400, 300}) < 1e-6);  // a rewind stops at the launch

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
    visit.tap(Key::down);
    visit.focus_on("Gravity");
    visit.tap(Key::right, 2);
    CHECK(visit.match().world.gravity > 0);
    click_middle_of_track(visit, "Wall elasticity");
    CHECK(visit.match().world.restitution == 0.5);
    visit.tap(Key::down, 2);
    visit.tap(Key::left, 2);
    visit.tap(Key::space);
    CHECK(visit.screens.pace() == 0.25);
}

TEST_CASE("The ball cannot be dragged into a paddle") {
    LabVisit visit;
    visit.drag(visit.on_screen(visit.body().position), visit.on_screen(visit.paddle()));
    CHECK(is_clear(visit.match().world, visit.body().position));
}

TEST_CASE("The speed dial does not let a racket hit the ball twice") {
    Visit visit(court_named("table-tennis"), PlayerKind::hard, PlayerKind::hard);
    while (visit.match().returns == 0 && !visit.game().has_ended()) visit.wait(1);
    const Ball before = visit.match().world.balls.at(0);
    REQUIRE(before.struck_by);
    visit.tap(Key::tab);
    click_middle_of_track(visit, "Ball speed");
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

TEST_CASE("The labels of vx and vy lie ahead of the ball, clear of the surface it has just left") {
    LabVisit visit;
    const Vec2 place{400, 300};
    visit.drag(visit.on_screen(visit.body().position), visit.on_screen(place));
    for (const Vec2 arrow : {Vec2{100, 15}, Vec2{-100, 15}, Vec2{15, -100}, Vec2{-70, -70}}) {
        const Vec2 ball = visit.on_screen(place);
        const Box frame = visit.view().frame;
        visit.drag(visit.view().ring_of(visit.body()), ball + arrow);
        std::string labels;
        for (const Shape& shape : visit.screens.draw(1).shapes) {
            const Text* label = std::get_if<Text>(&shape);
            if (label == nullptr || !label->text.starts_with('v') || !contains(frame, label->at)) continue;
            labels += label->text;
            const Box box = label->box();
            for (const Axis axis : both_axes)
                CHECK((box.centre() - ball)[axis] * std::copysign(1.0, arrow[axis]) > box.size()[axis] / 2);
        }
        CHECK(labels == "vxvy");
    }
}

TEST_CASE("The keys steer while the lab runs, and a hand that is caught by a freeze turns no dial") {
    LabVisit visit;
    visit.tap(Key::down);
    visit.focus_on("Gravity");
    visit.tap(Key::space);
    const Vec2 before = visit.paddle();
    visit.hold(Key::up);
    visit.hold(Key::right);
    visit.wait_until_still();
    CHECK(visit.paddle() != before);
    visit.send(KeyEvent{Key::right, Press::repeat});
    visit.tap(Key::right);
    CHECK((visit.sees("Frozen") && visit.match().world.gravity == 0));
}

}  // namespace
}  // namespace pong
