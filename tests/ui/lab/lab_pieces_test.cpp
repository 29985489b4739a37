#include "physics/pieces/piece.hpp"
#include "storage/courts/experiments.hpp"
#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/bounce_parts.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/lab/experiment_visit.hpp"

namespace pong {
namespace {

/// Opens "A closed box" with these changes, and runs it to its first contact.
void run_in_box(ExperimentVisit& visit, std::vector<std::string> overrides) {
    overrides.insert(overrides.begin(), {"ball.position=[1, 3]", "ball.velocity=[3, 0]"});
    visit.screens.go(screen_for_experiment(court_named("lab-box", overrides), visit.app()));
    visit.run();
}

bool picture_says(ExperimentVisit& visit, std::string_view words) {
    const Box court = visit.control("Court").box;
    return std::ranges::any_of(visit.screens.draw(1).shapes, [&](const Shape& shape) {
        const Text* text = std::get_if<Text>(&shape);
        return text != nullptr && text->text == words && contains(court, text->at);
    });
}

TEST_CASE("The tenth experiment is listed after the ninth") {
    CHECK(list_experiments({}).at(9).name == "10. A moving wall");
}

TEST_CASE("The ball can be put in a moving wall's path, but not in the wall, and starts there again") {
    ExperimentVisit visit("moving wall");
    const World world = visit.match().world;
    const double wall = middle_of(world, world.barriers.at(0)).x;
    CHECK_FALSE(has_room(world, {.position = {wall, world.balls.at(0).position.y}}));
    visit.set("x", "400");
    visit.tap(Key::period, 5);
    visit.tap(Key::r);
    CHECK(visit.match().tick == 0);
    CHECK(visit.match().world.balls.at(0).position.x == 400);
}

TEST_CASE("A slanted wall flips the part along its normal, so the angle in is the angle out") {
    ExperimentVisit visit("slanted");
    visit.tap(Key::p);
    visit.run();
    CHECK((picture_says(visit, "in 53.1°") && !picture_says(visit, "out 53.1°")));
    visit.run();
    CHECK((picture_says(visit, "in 53.1°") && picture_says(visit, "out 53.1°")));  // atan(4/3)
    CHECK(visit.line("vx") == "m/s +5.00 +1.40");
    CHECK(visit.line("vy") == "m/s 0.00 +4.80");
    CHECK(visit.line("Along normal") == "m/s flipped -3.00 +3.00");
    CHECK(visit.line("Along surface") == "m/s +4.00 +4.00");
}

TEST_CASE("A ball at 300 leaves a wall that comes at 50 at 400, and the wall sees 350 both ways") {
    ExperimentVisit visit("A moving wall");
    visit.run();
    CHECK(visit.sees("t = 1.500 s"));
    CHECK(visit.line("vx") == "cm/s +300.0 -400.0");
    CHECK(visit.line("Wall vx") == "cm/s -50.00 -50.00");
    CHECK(visit.line("Relative vx") == "cm/s flipped +350.0 -350.0");
    CHECK(visit.line("Kinetic") == "cm²/s² 45000 80000");
    CHECK(visit.sees("Work by the wall: +35000"));  // 50 · 700
    CHECK_FALSE(visit.sees("heat"));
}

TEST_CASE("A mover stays in step with the clock through a rewind, a change and a new start") {
    ExperimentVisit visit("A moving wall");
    const auto check_wall = [&] {
        const World& world = visit.match().world;
        CHECK(middle_of(world, world.barriers.front()).x ==
              near(650 - 50 * tick_seconds * static_cast<double>(visit.match().tick)));
    };
    visit.run();
    visit.tap(Key::comma);
    visit.wait_until_still();
    CHECK(visit.match().tick < 180);
    check_wall();
    visit.set("vx", "100");
    check_wall();
    visit.run();
    CHECK(visit.line("vx") == "cm/s +100.0 -200.0");
    visit.tap(Key::r);
    visit.wait_until_still();
    CHECK(visit.match().tick == 0);
    check_wall();
}

TEST_CASE("A bumper's kick and its loss are told apart") {
    ExperimentVisit visit;
    run_in_box(visit, {"bumper=[{position=[4, 3], radius=0.5, kick=2.5, restitution=0.5}]"});
    CHECK(visit.line("Kinetic") == "J/kg 4.50 8.00");        // 3 comes back as 1.5, and is kicked to 4
    CHECK(visit.sees("A kick of 2.50 m/s adds 6.88 J/kg"));  // (4² − 1.5²) / 2
    CHECK(visit.sees("To heat and sound: 3.38 J/kg"));       // (3² − 1.5²) / 2
}

TEST_CASE("An account of energy adds up as it is shown") {
    const EnergyAccount exact{
        .before = 18.304, .after = 17.286, .work = -3.406, .kick = 10.622, .lost = 8.234};
    CHECK(adding_up_as_shown(exact).lost == near(18.30 - 3.41 + 10.62 - 17.29));
    CHECK(adding_up_as_shown({.before = 1.004, .after = 3.008, .work = 2.004}).work == near(3.01 - 1.00));
}

TEST_CASE("A wall that draws back takes energy as work, and not as heat") {
    ExperimentVisit visit;
    run_in_box(visit, {"barrier=[{position=[2, 3], size=[0.2, 2], moves_to=[7, 3], period=10}]"});
    CHECK(visit.line("vx") == "m/s +3.00 -1.00");
    CHECK(visit.sees("Work by the wall: -4.00 J/kg"));
    CHECK_FALSE(visit.sees("heat"));
}

TEST_CASE("A portal moves a body, has no normal, and changes no momentum") {
    ExperimentVisit visit;
    const Court court =
        court_named("lab-sticky", {"portal=[{position=[4, 3], exit=[2, 5], size=[0.2, 1]}]",
                                   "disc=[{position=[1, 3], velocity=[3, 0], radius=0.2, mass=2}]"});
    visit.screens.go(screen_for_experiment(court, visit.app()));
    visit.run();
    CHECK(visit.line("x") == "m 3.90 1.90");
    CHECK(visit.line("y") == "m 3.00 5.00");
    CHECK(visit.line("Total px") == "kg·m/s +6.00 +6.00");
    CHECK_FALSE(visit.sees("normal"));
    visit.tap(Key::period);
    CHECK_FALSE(visit.sees("Total p changed"));
}

TEST_CASE("A frozen total counts a sliding disc at the instant of the bounce") {
    ExperimentVisit visit;
    // The second disc lies on a slope of 3 in 4, and the first meets the wall early in a tick.
    const Court court =
        court_named("lab-sticky", {"gravity=10", "ramp=[{from=[1, 1], to=[5, 4], thickness=0.2}]",
                                   "disc=[{position=[7.299, 5], velocity=[1, 0], radius=0.2, mass=1}, "
                                   "{position=[4.02, 3.64], radius=0.2, mass=10}]"});
    visit.screens.go(screen_for_experiment(court, visit.app()));
    visit.run();
    CHECK(visit.sees("t = 0.501 s"));
    CHECK(visit.line("Total px") == "kg·m/s -23.05 -25.05");  // ±1 − 10 · 10 · 0.6 · 0.8 · 0.501
}

}  // namespace
}  // namespace pong
