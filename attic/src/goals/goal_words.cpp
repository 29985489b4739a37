#include "ui/features/goals/goal_words.hpp"

#include <fmt/format.h>

#include "game/bricks/bricks.hpp"
#include "game/goals/goal.hpp"
#include "game/rules/rules.hpp"
#include "game/setup.hpp"
#include "ui/play/hud.hpp"

namespace pong {
namespace {

std::string describe_score(const Court& court, int score) {
    return scoring(court) == Scoring::points ? counted(score, "point", "points")
                                             : counted(score, "return", "returns");
}

}  // namespace

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::optional<int> limit_of(const Goal& goal, Medal medal) {
    return medal == Medal::gold ? goal.gold : medal == Medal::silver ? goal.silver : goal.bronze;
}

std::string describe_task(const Court& court) {
    const Goal& goal = court.goal.value();
    switch (goal.task) {
        case Task::win: return fmt::format("Win a game to {}", target_of(court).value().points);
        case Task::clear: return "Clear every brick";
        case Task::score: break;
    }
    return (scoring(court) == Scoring::points ? "Score " : "Make ") + describe_score(court, goal.score);
}

std::string describe_limit(const Court& court, Medal medal) {
    const Goal& goal = court.goal.value();
    const std::optional<int> limit = limit_of(goal, medal);
    if (!limit) return "just do the task";
    if (goal.measure != Measure::conceded) return "in " + describe_figure(court, *limit);
    if (scoring(court) == Scoring::points)
        return limit == 0 ? "concede no point" : fmt::format("concede {} at most", *limit);
    return limit == 0 ? "lose no life" : fmt::format("lose {} at most", counted(*limit, "life", "lives"));
}

std::string describe_figure(const Court& court, int figure) {
    switch (court.goal.value().measure) {
        case Measure::returns: return counted(figure, "return", "returns");
        case Measure::seconds: return counted(figure, "second", "seconds");
        case Measure::conceded: break;
    }
    return scoring(court) == Scoring::points ? fmt::format("{} conceded", figure)
                                             : counted(figure, "life lost", "lives lost");
}

std::string describe_progress(const Court& court, const Match& match) {
    const Goal& goal = court.goal.value();
    if (goal.task == Task::clear)
        return counted(count_standing_bricks(match.world), "brick left", "bricks left");
    const int score = match.score[Player::one];
    if (goal.task == Task::score) return fmt::format("{} of {}", score, describe_score(court, goal.score));
    const Target target = target_of(court).value();
    const int needed = std::max(target.points, match.score[Player::two] + target.win_by);
    const bool is_lost = match.phase == Phase::over && !match.progress.is_done;
    return fmt::format("{} of {}", score,
                       describe_score(court, is_lost ? std::max(target.points, score + 1) : needed));
}

std::string describe_terms(const Court& court) {
    const Goal& goal = court.goal.value();
    std::string terms;
    if (!goal.opponent.empty())
        terms = fmt::format("Against {}", player_labels[opponent_on(court, PlayerKind::normal)]);
    if (goal.lives || scoring(court) != Scoring::points)
        terms += (terms.empty() ? "" : " · ") + counted(goal.lives.value_or(1), "life", "lives");
    return terms;
}

std::string describe_best(const Court& court, const Record& record) {
    const Feat best = record.best_feat();
    if (best.medal == Medal::none) return "";
    return fmt::format("Your best: {}{}", describe_figure(court, best.figure),
                       best == record.unaided ? "" : ", with an assist");
}

std::string describe_failure(const Court& court, const Match& match) {
    const Goal& goal = court.goal.value();
    if (medal_for(goal, measure_of(court, match)) == Medal::none) {
        constexpr EnumArray<Measure, std::string_view, 3> reasons{
            {"Out of returns", "Out of time", "Too many missed"}};
        return std::string(reasons[goal.measure]);
    }
    if (scoring(court) != Scoring::points || (goal.lives && match.progress.conceded >= *goal.lives))
        return "Out of lives";
    return match.score[Player::one] > match.score[Player::two] ? "The game ended first" : "The game was lost";
}

}  // namespace pong
