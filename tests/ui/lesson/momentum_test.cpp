#include <string>

#include "ui/lesson/lesson_visit.hpp"

namespace pong {
namespace {

TEST_CASE("Of all the velocities that can be predicted, only the one that conserves momentum is right") {
    // (1·3 − 1·0)/1, 2·3/(2 + 1), (3·2 − 3·1)/1, (1·2 − 3·2)/(1 + 3) and (1·4 − 3·2)/1.
    const auto [page, right] = GENERATE(table<int, int>({{2, 3}, {3, 2}, {5, 3}, {6, -1}, {7, -2}}));
    LessonVisit visit("momentum", page);
    visit.tap(Key::left, 5);
    for (int velocity = -5; velocity <= 5; ++velocity) {
        INFO("page " << page << ", " << velocity << " m/s");
        visit.answer(velocity == -5 ? 0 : 1);
        CHECK(visit.offers("Next") == (velocity == right));
        CHECK(visit.sees("? m/s") == (velocity != right));
    }
}

TEST_CASE("A wrong prediction plays out, with its totals and its reason") {
    const auto [page, velocity, words] = GENERATE(table<int, int, std::string>({
        {2, -1, "A goes through B"},
        {2, 1, "Try a higher"},
        {3, 3, "Try a lower"},
        {5, 2, "A 6 3 B 0 2 total 6 5 not the same"},
        {5, 5, "rose from 6 to 8"},
        {6, -2, "fell from -4 to -8"},
        {7, -2, "changes by 6 kg·m/s"},
    }));
    LessonVisit visit("momentum", page);
    visit.answer(velocity);
    CHECK(visit.sees(words));
}

TEST_CASE("Of three sums in a sticky collision, only momentum stays the same") {
    const auto [option, totals] = GENERATE(table<int, std::string>(
        {{0, "total 3 4 not the same"}, {1, "total 9 6 not the same"}, {2, "total 6 6 the same"}}));
    LessonVisit visit("momentum", 4);
    visit.answer(option);
    CHECK(visit.sees(totals));
    CHECK(visit.offers("Next") == (option == 2));
}

TEST_CASE("Every elasticity conserves momentum, and leaves 6 + 3e² of 9 joules") {
    const auto [fifths, joules] = GENERATE(
        table<int, std::string>({{0, "6 not"}, {1, "6.12 not"}, {4, "7.92 not"}, {5, "9 the same"}}));
    LessonVisit visit("momentum", 8);
    visit.answer(fifths);
    CHECK(visit.sees("total 6 6 the same"));
    CHECK(visit.sees("total 9 " + joules));
    CHECK(visit.offers("Next") == (fifths == 5));
}

TEST_CASE("A lesson's table adds up as shown") {
    // An elasticity of e leaves A with (2 − e)² J and B with 2(1 + e)² J.
    LessonVisit visit("momentum/8");
    for (int hundredths = 1; hundredths < 20; ++hundredths) {
        const double elasticity = hundredths / 100.0;
        visit.type(std::to_string(elasticity));
        visit.check();
        const std::string words = visit.words();
        const auto after = [&](const std::string& row) {
            return std::stod(words.substr(words.rfind(row) + row.size()));
        };
        CHECK(after("A 9 ") + after("B 0 ") == Approx(after("total 9 ")));
        CHECK(after("total 9 ") == Approx(6 + 3 * elasticity * elasticity).margin(0.005));
    }
}

}  // namespace
}  // namespace pong
