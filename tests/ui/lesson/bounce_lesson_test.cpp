#include <string>
#include <variant>

#include "storage/lesson.hpp"
#include "ui/lesson/lesson_visit.hpp"

namespace pong {
namespace {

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
    LessonVisit visit("bounce/2");
    visit.mend(vx, vy);
    CHECK(visit.sees("Kinetic energy: " + energy_left));
    CHECK(visit.sees(reason));
    CHECK(visit.offers("Next") == (vx == 0 && vy == 1));
}

TEST_CASE("The lesson's wall flips vx and its paddle vy") {
    LessonVisit wall("bounce/3");
    wall.mend(1, 0);
    CHECK((wall.sees("real bounce") && wall.sees("vx -4")));
    LessonVisit paddle("bounce/4");
    paddle.mend(0, 1);
    CHECK((paddle.sees("real bounce") && paddle.sees("vy 4")));
}

TEST_CASE("The answer to the riddle is -5") {
    const auto [key, times, reason] =
        GENERATE(table<Key, int, std::string>({{Key::left, 5, "Yes:"},
                                               {Key::right, 5, "5 does keep"},
                                               {Key::left, 3, "was lost"},
                                               {Key::left, 7, "energy that came"}}));
    LessonVisit visit("bounce/5");
    visit.tap(key, times);
    visit.tap(Key::enter);
    visit.wait_until_still();
    CHECK(visit.sees(reason));
}

TEST_CASE("The bar and the words both give the square of the elasticity, however long the ball bounces") {
    const auto [steps, percent] = GENERATE(table<int, std::string>({{6, "49%"}, {10, "25%"}, {16, "4%"}}));
    LessonVisit visit("bounce/6");
    visit.tap(Key::left, steps);
    visit.wait(4 * ticks_per_second);
    CHECK(visit.sees("after one bounce: " + percent));
    CHECK(visit.sees((steps == 6 ? "² is " : "² = ") + percent));
    CHECK(visit.offers("Next") == (steps == 6));
}

TEST_CASE("Every game that the lesson offers obeys its rule") {
    for (const LessonPage& page : load_lesson(LessonTopic::bounce).pages) {
        for (const LessonPage::Link& game : page.games) {
            const auto* match = std::get_if<MatchRules>(&game.court.rules);
            CHECK((match != nullptr ? match->speed_up : std::get<SurvivalRules>(game.court.rules).speed_up)
                      .factor == 1);
            for (const auto& paddle : game.court.world.paddles)
                CHECK((!paddle || std::holds_alternative<Mirror>(paddle->response)));
        }
    }
}

TEST_CASE("The bounce lesson ends with the student's own rules as a program") {
    const bool is_right = GENERATE(true, false);
    LessonVisit visit("bounce/2");
    visit.mend(0, 1);
    visit.turn();
    visit.mend(1, is_right ? 0 : 2);
    visit.turn();
    visit.mend(0, 1);
    for (int page = 4; page < 9; ++page) visit.turn();
    CHECK(visit.sees("if (touches_ceiling && vy > 0) {     vy = -vy; }"));
    CHECK(visit.sees("if (touches_paddle && vy < 0) {     vy = -vy; }"));
    CHECK(visit.sees(is_right ? "vx > 0)) {     vx = -vx; }"
                              : "vx = -vx; vy = 0;     // not a bounce yet: see page 3"));
    CHECK(visit.sees("All three are real") == is_right);
}

TEST_CASE("The lesson leads to a game with its path, and comes back to point further") {
    LessonVisit visit("bounce/7");
    visit.tap(Key::enter);
    visit.wait_until_still();
    CHECK(visit.sees("Game over"));
    visit.tap(Key::escape);
    visit.click("Next");
    visit.click("Gravity");
    CHECK(visit.match().world.gravity > 0);
    visit.tap(Key::escape);
    CHECK(visit.offers("Lab"));
}

}  // namespace
}  // namespace pong
