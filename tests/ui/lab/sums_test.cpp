#include "ui/features/lab/sums.hpp"

#include <cmath>

#include "ui/features/replay/replays.hpp"
#include "ui/lab/experiment_visit.hpp"

namespace pong {
namespace {

bool adds_up_as_shown(const SumFigures& figures) {
    const double first = std::stod(figures[0]);
    const double second = std::stod(figures[1]);
    return std::abs(first + second - std::stod(figures[2])) <= 1e-12 * (std::abs(first) + std::abs(second));
}

TEST_CASE("A frozen table takes another decimal where that makes it add up") {
    const ChangeFigures figures = figures_of({{18.375, 2.625}, {1.125, 1.125}}, PlusSign::left_out);
    CHECK(figures.before == SumFigures{"18.375", "2.625", "21.000"});
    CHECK(figures.after == SumFigures{"1.125", "1.125", "2.250"});
    CHECK(figures.change == SumFigures{"-17.250", "-1.500", "-18.750"});
}

TEST_CASE("Figures of any size add up down and across, and a total that is kept reads the same") {
    Random random{19};
    for (int trial = 0; trial < 500; ++trial) {
        const double scale = std::pow(10.0, trial % 15 - 6) / (trial % 2 == 0 ? 800 : 777);
        const auto any = [&] { return scale * (static_cast<double>(random.next() % 2001) - 1000); };
        const Sum before{any(), any()};
        const double impulse = any();
        const Sum after{before.first - impulse, before.second + impulse};
        const ChangeFigures figures = figures_of({before, after}, PlusSign::written);
        CAPTURE(trial, figures.before, figures.after, figures.change);
        CHECK((adds_up_as_shown(figures.before) && adds_up_as_shown(figures.after) &&
               adds_up_as_shown(figures.change)));
        for (std::size_t row = 0; row < 3; ++row)
            CHECK(adds_up_as_shown({figures.before.at(row), figures.change.at(row), figures.after.at(row)}));
        CHECK(figures.before.back() == figures.after.back());
        CHECK(adds_up_as_shown(figures_of(before)));

        const auto [was, is] = rounded_to_add_up({before, after}, 0.01);
        CHECK(std::abs(was.total() - before.total()) < 0.00501);
        CHECK((std::abs(was.first - before.first) < 0.01 && std::abs(is.second - after.second) < 0.01));
    }
}

TEST_CASE("Equal masses that stick at 1.5 m/s show 1.125 J each") {
    ExperimentVisit visit("sticky");
    visit.set("Mass", "1");
    visit.run();
    CHECK(visit.line("A KE") == "J 4.500 1.125 -3.375");
    CHECK(visit.line("B KE") == "J 0.000 1.125 +1.125");
    CHECK(visit.line("Total KE") == "J 4.500 2.250 -2.250");
}

TEST_CASE("7 kg at 3 m/s that sticks to 1 kg shares 21 kg·m/s in figures that add up") {
    ExperimentVisit visit("sticky");
    visit.set("Mass", "7");
    visit.run();
    CHECK(visit.line("A px") == "kg·m/s +21.000 +18.375 -2.625");
    CHECK(visit.line("B px") == "kg·m/s 0.000 +2.625 +2.625");
    CHECK(visit.line("Total px") == "kg·m/s +21.000 +21.000 0.000");
}

TEST_CASE("Kinetic and potential energy add up to a steady total all through a flight") {
    ExperimentVisit visit("in flight");
    const auto shown = [&](std::string_view label) {
        return visit.line(label).substr(std::string("J/kg ").size());
    };
    for (int tick = 0; tick < 40; ++tick) {
        CHECK(shown("Total energy") == "51.13");  // 1.5²/2 + 10 · 5
        CHECK(adds_up_as_shown({shown("Kinetic"), shown("Potential"), shown("Total energy")}));
        visit.tap(Key::period);
    }
}

TEST_CASE("A change by hand is named as the cause of a new total momentum, in its replay too") {
    ExperimentVisit visit("sticky");
    visit.tap(Key::period, 2);
    visit.set("Mass", "5");
    CHECK(visit.sees("Total p changed: a change by hand"));
    visit.screens.go(screen_for_replay(visit.game().replay(), visit.app()));
    visit.tap(Key::tab);
    CHECK_FALSE(visit.sees("Total p changed"));
    visit.tap(Key::period, 2);
    CHECK(visit.sees("Total p changed: a change by hand"));
}

TEST_CASE("A wall that changes the total momentum is shown, whichever disc hits it") {
    ExperimentVisit visit("sticky");
    visit.run();
    visit.run();
    CHECK(visit.sees("Bounce: B and right wall"));
    CHECK(visit.line("px") == "kg·m/s +2.00 -2.00");
    CHECK(visit.line("Total px") == "kg·m/s +6.00 +2.00");
    visit.run();
    CHECK(visit.line("Total px") == "kg·m/s +2.00 +2.00 0.00");
}

TEST_CASE("With no freezes the cause of a new total momentum is named, until it is rewound") {
    ExperimentVisit visit("Head on");
    visit.turn_down("Freeze on contact");
    visit.tap(Key::space);
    visit.wait(219);  // they meet after 1 s, and B then has 2.5 m to go at 3 m/s
    CHECK_FALSE(visit.sees("Total p changed"));
    visit.wait(3);
    CHECK(visit.sees("Total p changed: B bounced (right wall)"));
    CHECK(visit.line("px") == "kg·m/s -1.00 -4.00");
    visit.tap(Key::comma);
    CHECK_FALSE(visit.sees("Total p changed"));
}

}  // namespace
}  // namespace pong
