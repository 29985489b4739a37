#include "storage/courts/goal_file.hpp"

#include <fmt/format.h>

#include "game/bricks/bricks.hpp"
#include "game/player_kind.hpp"
#include "game/rules/rules.hpp"

namespace pong {
namespace {

constexpr int most_of_anything = 1'000'000;

void read_task(const Field& table, const Court& court, Goal& goal) {
    const Field task = table["task"];
    goal.task = std::array{Task::win, Task::clear, Task::score}.at(
        task.word_index(std::to_array<std::string_view>({"win", "clear", "score"})));
    const std::optional<Target> target = target_of(court);
    if (goal.task == Task::win && !target) task.fail("\"win\" needs a match or a game of table tennis");
    if (goal.task == Task::clear && count_bricks(court.world) == 0)
        task.fail("\"clear\" needs bricks, and this court has none");
    if (goal.task != Task::score && table["score"]) table["score"].fail("goes only with task = \"score\"");
    if (goal.task == Task::score) goal.score = table["score"].integer(1, most_of_anything);
    if (target && goal.score > target->points)
        table["score"].fail(
            fmt::format("cannot be reached, since the match ends at {} points", target->points));

    const Side far_side = opposite(court.world.paddles[Player::one].value().side);
    const std::optional<Paddle>& rival = court.world.paddles[Player::two];
    if (std::holds_alternative<MatchRules>(court.rules) && goal.task != Task::clear &&
        court.world.edges[rival ? rival->side : far_side] != Edge::goal)
        task.fail("cannot be done, since player 2's edge is not a \"goal\"");
}

void read_medals(const Field& table, const Court& court, Goal& goal) {
    goal.measure = static_cast<Measure>(table["within"].word_index(measure_names.values));
    goal.gold = table["gold"].integer(goal.measure == Measure::seconds ? 1 : 0, most_of_anything);
    goal.silver = table["silver"].integer(0, most_of_anything);
    if (table["bronze"]) goal.bronze = table["bronze"].integer(0, most_of_anything);
    if (goal.silver <= goal.gold)
        table["silver"].fail(fmt::format("must allow more than gold's {}", goal.gold));
    if (goal.bronze && goal.bronze <= goal.silver)
        table["bronze"].fail(fmt::format("must allow more than silver's {}", goal.silver));

    if (goal.measure == Measure::returns && !target_of(court) && goal.gold < goal.score)
        table["gold"].fail(
            fmt::format("cannot be earned, since a score of {0} takes {0} returns", goal.score));
    if (goal.measure == Measure::seconds && court.world.balls.empty() &&
        goal.gold * court.pace <= court.serve.wait)
        table["gold"].fail("cannot be earned, since the time is up before the first serve");
}

Habit read_habit(const Field& field, const Court& court) {
    const Habit habit = std::array{Habit::camps, Habit::high, Habit::chases, Habit::slams, Habit::echoes}.at(
        field.word_index(std::to_array<std::string_view>({"camps", "high", "chases", "slams", "echoes"})));
    const std::optional<Paddle>& rival = court.world.paddles[Player::two];
    if (!rival || is_racket(*rival)) field.fail("needs a paddle2 that is not a racket");
    if (habit == Habit::high && std::holds_alternative<Mirror>(rival->response))
        field.fail("\"high\" needs a paddle2 that can aim, such as one with bounce = \"aimed\"");
    if (habit == Habit::slams && !court.slam) field.fail("\"slams\" needs a [slam] table");
    return habit;
}

Twist read_twist(const Field& field, const Court& court, const Goal& goal) {
    const Twist twist =
        std::array{Twist::moves, Twist::doubles, Twist::grows, Twist::shrinks, Twist::pulls}.at(
            field.word_index(
                std::to_array<std::string_view>({"moves", "doubles", "grows", "shrinks", "pulls"})));
    const auto& paddles = court.world.paddles;
    if (std::ranges::any_of(paddles, [](const auto& paddle) { return paddle && is_racket(*paddle); }))
        field.fail("cannot go with a racket");
    if (twist == Twist::moves && goal.habit != Habit::camps) field.fail(R"("moves" needs habit = "camps")");
    if (twist == Twist::doubles && !court.discs.empty()) field.fail("\"doubles\" cannot go with discs");
    if (twist == Twist::grows && !paddles[Player::two]) field.fail("\"grows\" needs a paddle2");
    return twist;
}

}  // namespace

std::optional<Goal> read_goal(const Field& table, const Court& court) {
    table.allow(
        {"task", "score", "within", "bronze", "silver", "gold", "lives", "opponent", "habit", "twist"});
    if (!table) return std::nullopt;
    if (!court.world.paddles[Player::one]) table.fail("needs a paddle1, whose task it is");
    if (scoring(court) == Scoring::nothing)
        table.fail("needs rules.kind to be match, survival or table-tennis");

    Goal goal;
    read_task(table, court, goal);
    read_medals(table, court, goal);
    if (table["lives"]) goal.lives = table["lives"].integer(1, 99);
    if (const Field opponent = table["opponent"]) {
        std::array<std::string_view, levels.size()> names;
        std::ranges::transform(levels, names.begin(),
                               [](PlayerKind level) { return player_kind_names[level]; });
        goal.opponent = names.at(opponent.word_index(names));
        if (!court.world.paddles[Player::two]) opponent.fail("needs a paddle2 to play with");
    }
    if (table["habit"]) goal.habit = read_habit(table["habit"], court);
    if (table["twist"]) goal.twist = read_twist(table["twist"], court, goal);
    return goal;
}

}  // namespace pong
