#include <fmt/format.h>

#include <fstream>

#include "storage/courts/court_file.hpp"
#include "storage/courts/experiments.hpp"
#include "storage/courts/fingerprint.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/lab/experiment_visit.hpp"

namespace pong {
namespace {

/// The picture and the numbers are in large type, and none of them is scrolled away.
void check_lab_reads_from_afar(ExperimentVisit& visit) {
    const Box court = visit.control("Court").box;
    for (const Shape& shape : visit.screens.draw(1).shapes) {
        const Text* text = std::get_if<Text>(&shape);
        if (text != nullptr && (text->face == Face::fixed || contains(court, text->at)))
            CHECK(text->size >= 20);
    }
    CHECK_FALSE(visit.offers("Text"));
}

TEST_CASE("Every experiment asks its whole question, waits, and reads from the back of a room") {
    const std::vector<Court> experiments = list_experiments({});
    REQUIRE(experiments.size() == 10);
    for (const Court& court : experiments) {
        ExperimentVisit visit(court.name);
        CHECK(visit.screens.pace() == 0);
        CHECK(visit.sees(court.question));
        CHECK_FALSE(visit.sees("…"));
        visit.run();
        check_lab_reads_from_afar(visit);
        visit.tap(Key::e);
        CHECK(visit.sees("-bounces.csv"));
    }
}

TEST_CASE("The lab's text is as large over a game") {
    ExperimentVisit visit;
    visit.play({court_named(GENERATE("classic", "solo", "table-tennis", "bricks")),
                {{PlayerKind::human, PlayerKind::hard}},
                1});
    visit.tap(Key::tab);
    check_lab_reads_from_afar(visit);
    visit.wait_until_still();
    check_lab_reads_from_afar(visit);
}

TEST_CASE("A sticky collision keeps 6 kg·m/s, and 9 J becomes 6 J") {
    ExperimentVisit visit("sticky");
    visit.run();
    CHECK(visit.sees("t = 1.000 s"));
    CHECK(visit.line("A px") == "kg·m/s +6.00 +4.00 -2.00");
    CHECK(visit.line("B px") == "kg·m/s 0.00 +2.00 +2.00");
    CHECK(visit.line("Total px") == "kg·m/s +6.00 +6.00 0.00");
    CHECK(visit.line("Total KE") == "J 9.00 6.00 -3.00");
    CHECK(visit.sees("Impulse on each: 2.00 N·s"));
}

TEST_CASE("A glancing collision at 30 degrees has an impulse of 4/√3") {
    ExperimentVisit visit("glancing");
    visit.run();
    CHECK(visit.line("A py") == "kg·m/s 0.00 -1.15 -1.15");
    CHECK(visit.line("Total py") == "kg·m/s 0.00 0.00 0.00");
    CHECK(visit.line("B KE") == "J 0.00 2.67 +2.67");
    CHECK((visit.sees("1.15 m/s at -30°") && visit.sees("2.31 m/s at +30°") && visit.sees("2.31 N·s")));
}

TEST_CASE("The cradle's collisions are shown one at a time, each with the disc that it set moving") {
    ExperimentVisit visit("cradle");
    for (const char* heading : {"A and B", "B and C", "C and D", "D and E"}) {
        visit.run();
        CHECK((visit.sees(heading) && visit.sees("t = 0.600 s")));
        CHECK(visit.line(std::string(1, heading[6]) + " px") == "kg·m/s 0.00 +2.00 +2.00");
    }
}

TEST_CASE("Predict first holds back all that follows a collision until it is asked for") {
    ExperimentVisit visit("sticky");
    visit.tap(Key::p);
    visit.run();
    CHECK(visit.line("Total KE") == "J 9.00 ? ?");
    CHECK_FALSE(visit.sees("2.00"));
    visit.run();
    CHECK(visit.line("Total KE") == "J 9.00 6.00 -3.00");
}

TEST_CASE("A frozen frame shows one speed, and no potential energy on the floor") {
    ExperimentVisit visit("inelastic");
    CHECK(visit.line("Potential") == "J/kg 50.00");
    visit.set("Gravity", "9.8");
    visit.run();
    CHECK(visit.line("Speed") == "m/s 9.90 7.92");  // √(2 · 9.8 · 5), and 0.8 of it
    CHECK(visit.control("Ball speed").value == "7.92 m/s");
}

TEST_CASE("A constant vx keeps the length of its arrow") {
    ExperimentVisit visit("in flight");
    const auto shaft = [&] {
        for (const Shape& shape : visit.screens.draw(1).shapes) {
            const Stroke* line = std::get_if<Stroke>(&shape);
            if (line != nullptr && line->from.colour == Palette{}.players[Player::one])
                return line->to.at.x - line->from.at.x;
        }
        return 0.0;
    };
    const double at_first = shaft();
    visit.tap(Key::period, 100);
    CHECK(at_first > 0);
    CHECK(std::abs(shaft() - at_first) < 1e-9);
}

TEST_CASE("Sliders take typed numbers, step to round ones, and outlast a restart and Esc") {
    ExperimentVisit visit("sticky");
    visit.run();
    visit.set("Mass", "1.23");
    CHECK(visit.body(0).mass == 1.23);
    visit.tap(Key::right);
    visit.type("0");
    visit.tap(Key::enter);
    CHECK(mentions(visit.app().notice, "Mass must be a number from"));
    visit.set("Disc elasticity", "0.12");
    visit.tap(Key::right);
    visit.tap(Key::r);
    CHECK((visit.match().tick == 0 && visit.body(0).mass == 1.5));
    CHECK(visit.match().world.collisions->restitution == 0.15);

    visit.run();
    visit.tap(Key::escape, 2);
    visit.click("Physics");
    visit.click("sticky");
    CHECK(visit.line("B px") == "kg·m/s 0.00 +2.07 +2.07");  // 1.15 · 3 / (1/1.5 + 1)

    visit.click("Undo every change");
    CHECK((visit.match().tick == 0 && visit.body(0).mass == 2));
}

TEST_CASE("Discs are dragged, launched, added and removed with no overlap, and the replay stays true") {
    ExperimentVisit visit("sticky");
    visit.drag(visit.on_screen({4.9, 3}), visit.on_screen({1.5, 3}));
    CHECK(visit.body(1).position == Vec2{4.9, 3});
    visit.drag(visit.on_screen({4.9, 3.3}), visit.on_screen({6, 4.3}));
    CHECK(visit.body(1).position == Vec2{6, 4});
    visit.drag(visit.on_screen({6, 4}), visit.tip_for({6, 4}, {-1.5, 0}));
    CHECK(visit.body(1).velocity == Vec2{-1.5, 0});

    visit.tap(Key::b, 9);
    visit.tap(Key::forward_delete);
    visit.run();
    visit.tap(Key::r);
    REQUIRE(visit.match().world.balls.size() == 10);
    for (const Ball& disc : visit.match().world.balls) CHECK(has_room(visit.match().world, disc));
    visit.run();
    const Playback again =
        play_through(load_replay(save_replay(visit.game().replay(), visit.home.folder)), {});
    CHECK_FALSE(again.divergence());
    CHECK(hash(again.match()) == hash(visit.match()));
}

TEST_CASE("A question says when its experiment has been changed, until that is undone") {
    const auto [dial, number] = GENERATE(table<std::string, std::string>(
        {{"Mass", "1"}, {"vx", "2"}, {"Disc elasticity", "1"}, {"Discs", "3"}, {"Gravity", "1"}}));
    ExperimentVisit visit("sticky");
    visit.run();
    visit.tap(Key::r);
    CHECK_FALSE(visit.sees("Changed"));
    visit.set(dial, number);
    visit.tap(Key::r);
    CHECK(visit.sees("Changed"));
    visit.click("Undo every change");
    CHECK_FALSE(visit.sees("Changed"));
}

TEST_CASE("Velocities along a line carry a name and a sign") {
    ExperimentVisit visit("Head on");
    visit.run();
    CHECK((visit.sees("A -1.00 m/s") && visit.sees("B +3.00 m/s")));
}

TEST_CASE("At a ready experiment's collision, a velocity's label covers no disc and no other label") {
    ExperimentVisit visit(GENERATE("Head on", "sticky", "glancing", "cradle"));
    visit.tap(Key::p);
    visit.run();
    const double scale = visit.view().scale.y;
    const Box frame = visit.view().frame;
    for (const char* moment : {"before", "after"}) {
        std::vector<Box> labels;
        for (const Shape& shape : visit.screens.draw(1).shapes) {
            const Text* text = std::get_if<Text>(&shape);
            if (text == nullptr || !contains(frame, text->at) || !mentions(text->text, "m/s")) continue;
            INFO(moment << ": " << text->text);
            const Box label = text->box();
            for (const Ball& disc : visit.match().world.balls) {
                const Vec2 centre = visit.on_screen(disc.position);
                CHECK(length(nearest_in(label, centre) - centre) > disc.radius * scale);
            }
            for (const Box& earlier : labels) CHECK_FALSE(overlaps(label, earlier));
            labels.push_back(label);
        }
        CHECK_FALSE(labels.empty());
        visit.tap(Key::space);
    }
}

TEST_CASE("In a crowd, the two that collide are the ones with words") {
    std::string text = "size = [20, 6]\nquestion = '?'\n[[disc]]\nposition = [1, 5]\nradius = 0.4\n";
    for (int x = 1; x <= 9; ++x)
        text += fmt::format("[[disc]]\nposition = [{}, 1]\nradius = 0.4\nvelocity = [{}, 0]\n", 2 * x,
                            x == 8 ? 2 : 0);
    ExperimentVisit visit;
    visit.play({parse_court(text, "crowd.toml", {}), {}, 1});
    visit.run();
    CHECK((visit.sees("I m=1") && visit.sees("J +2.00") && !visit.sees("A m=1")));
}

TEST_CASE("A game that is over starts again from the lab") {
    Visit visit(court_named("solo"), PlayerKind::still);
    visit.wait_until_still();
    REQUIRE(visit.game().has_ended());
    visit.tap(Key::tab);
    visit.tap(Key::r);
    CHECK((visit.match().tick == 0 && !visit.game().has_ended()));
}

TEST_CASE("One button runs an experiment and leaves it") {
    Visit visit;
    visit.app().settings.one_button = true;
    visit.click("Physics");
    visit.click("sticky");
    const auto hold_down = [&] {
        visit.hold(Key::down);
        visit.screens.keep_up(1);
        visit.let_go(Key::down);
    };
    hold_down();
    visit.wait_until_still();
    CHECK(visit.sees("Collision"));
    for (int taps = 0; taps < 50 && visit.focused() != "Back"; ++taps) visit.tap(Key::down);
    hold_down();
    CHECK(visit.offers("Lesson: Momentum"));
}

TEST_CASE("A teacher's court with a question is listed after the ready ones") {
    const Scratch home;
    std::ofstream(home.folder / "asks.toml") << "name = '0'\nquestion = 'Why?'\nsize = [8, 6]";
    std::ofstream(home.folder / "plain.toml") << "size = [8, 6]";
    const std::vector<Court> experiments = list_experiments(home.folder);
    CHECK((experiments.size() == 11 && experiments.back().question == "Why?"));
}

TEST_CASE("The lab rounds a half away from zero, and writes no minus zero") {
    CHECK((figure(3.125) == "3.13" && figure(-2.625) == "-2.63" && signed_figure(-1e-15) == "0.00"));
}

TEST_CASE("Both lessons open from Physics") {
    Visit visit;
    visit.click("Physics");
    const std::string lesson = GENERATE("bounce", "Momentum");
    visit.choose(lesson);
    CHECK(mentions(visit.screens.top().link(), "lesson=" + lower_case(lesson)));
}

TEST_CASE("Elasticity is another name for restitution") {
    const auto text = [](const std::string& key) {
        return "size = [8, 6]\n" + key + " = 0.5\n[[barrier]]\nposition = [1, 1]\nsize = [1, 1]\n" + key +
               " = 0.25\n";
    };
    const World world = parse_court(text("Elasticity"), "own.toml", {}).world;
    CHECK((world.restitution == 0.5 && world.barriers.at(0).restitution == 0.25));
    CHECK(game_fingerprint(text("Elasticity")) == game_fingerprint(text("restitution")));
    CHECK_THROWS_AS(parse_court("restitution = 1\n" + text("elasticity"), "own.toml", {}), BadInput);
}

TEST_CASE("Either name overrides the other, and the court can still be read back") {
    const Court drop = court_named("lab-drop", {"restitution=0.5"});
    const Court sticky =
        court_named("lab-sticky", {"collisions.restitution=1", "collisions.elasticity=0.25"});
    CHECK(parse_court(drop.source, "drop.toml", {}).world.restitution == 0.5);
    CHECK(parse_court(sticky.source, "sticky.toml", {}).world.collisions->restitution == 0.25);
}

TEST_CASE("A number is read from the text of its keys, and is taken on leaving its field") {
    ExperimentVisit visit("sticky");
    visit.focus_on("vx");
    visit.type("-2");
    visit.tap(Key::down);
    CHECK(visit.body().velocity == Vec2{-2, 0});
    visit.start_typing("Mass");
    visit.type("1,5");
    visit.click("Predict first");
    CHECK(visit.body().mass == 1.5);
    visit.set("Mass", ".5");
    CHECK((visit.body().mass == 0.5 && visit.match().tick == 0));
    visit.tap(Key::period, 2);
    CHECK((visit.body().mass == 0.5 && visit.match().tick == 2));
}

TEST_CASE("The point or comma that starts a number neither steps nor rewinds the lab") {
    ExperimentVisit visit("sticky");
    visit.tap(Key::period, 10);
    visit.focus_on("Mass");
    const Key key = GENERATE(Key::period, Key::comma);
    visit.send(KeyEvent{key, Press::down, false, key == Key::period ? "." : ","});
    visit.type("5");
    visit.tap(Key::enter);
    CHECK(visit.body().mass == 0.5);
    CHECK(visit.match().tick == 10);
}

}  // namespace
}  // namespace pong
