#include "ui/goals/goal_courts.hpp"

namespace pong {
namespace {

TEST_CASE("A twist is announced one step ahead, and again as it happens") {
    std::string text(two_return_court);
    text.replace(
        text.find("goal = {"), std::string::npos,
        R"(goal = { task = "score", score = 4, within = "conceded", gold = 0, silver = 1, twist = "shrinks" })");
    GoalVisit visit(text.replace(text.find("hits = 3"), 8, "hits = 9"));
    visit.tap(Key::enter, 2);
    for (const int returns : {0, 1, 2}) {
        while (visit.match().returns < returns) visit.wait(1);
        CHECK(visit.sees("One more, and your paddle shrinks") == (returns == 1));
        CHECK(visit.sees("Your paddle has shrunk!") == (returns == 2));
    }
}

}  // namespace
}  // namespace pong
