#include "ui/visit.hpp"

namespace pong {
namespace {

/// The lesson, turned to a page.
struct LessonVisit : Visit {
    explicit LessonVisit(int page) {
        click("Physics");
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
