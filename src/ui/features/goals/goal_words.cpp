#include "ui/features/goals/goal_words.hpp"

#include "game/bricks/bricks.hpp"
#include "game/goals/goal.hpp"
#include "game/rules/rules.hpp"
#include "physics/pieces/piece.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

/// What the medals are judged by. With no rival to score, what is conceded is a life.
enum class Counted { returns, seconds, points, lives };

Counted counted_on(const Court& court) {
    const Measure measure = court.goal.value().measure;
    if (measure == Measure::conceded)
        return scoring(court) == Scoring::points ? Counted::points : Counted::lives;
    return measure == Measure::returns ? Counted::returns : Counted::seconds;
}

using GoalSentences = EnumArray<Counted, CountedSentence, 4>;

std::string say_of_goal(const GoalSentences& sentences, const Court& court, int count,
                        Medal medal = Medal::none) {
    const CountedSentence& sentence = sentences[counted_on(court)];
    return tr_count(sentence.one, sentence.many, count, {{"medal", medal_label(medal)}});
}

/// The most that a medal allows, if it has a limit.
std::optional<int> limit_of(const Goal& goal, Medal medal) {
    return medal == Medal::gold ? goal.gold : medal == Medal::silver ? goal.silver : goal.bronze;
}

std::string describe_failure(const Court& court, const Match& match) {
    const Goal& goal = court.goal.value();
    if (medal_for(goal, measure_of(court, match)) == Medal::none) {
        constexpr EnumArray<Measure, std::string_view, 3> reasons{
            {to_tr("Out of returns"), to_tr("Out of time"), to_tr("Too many missed")}};
        return tr(reasons[goal.measure]);
    }
    if (scoring(court) != Scoring::points || (goal.lives && match.progress.conceded >= *goal.lives))
        return tr("Out of lives");
    return match.score[Player::one] > match.score[Player::two] ? tr("The game ended first")
                                                               : tr("The game was lost");
}

/// Nobody would call a ramp or a bumper a brick, even if it breaks.
bool has_targets(const Court& court) {
    return std::ranges::any_of(court.world.barriers,
                               [](const Barrier& each) { return each.hits > 0 && is_rounded(each); });
}

}  // namespace

std::string medal_label(Medal medal) {
    constexpr EnumArray<Medal, std::string_view, 4> labels{
        {to_tr("No medal"), to_tr("Bronze"), to_tr("Silver"), to_tr("Gold")}};
    return tr(labels[medal]);
}

std::string describe_task(const Court& court) {
    const Goal& goal = court.goal.value();
    if (goal.task == Task::win)
        return tr("Win a game to {points}", {{"points", target_of(court).value().points}});
    if (goal.task == Task::clear)
        return has_targets(court) ? tr("Clear every target") : tr("Clear every brick");
    return scoring(court) == Scoring::points
               ? tr_count("Score {count} point", "Score {count} points", goal.score)
               : tr_count("Make {count} return", "Make {count} returns", goal.score);
}

std::string describe_limit(const Court& court, Medal medal) {
    const std::optional<int> limit = limit_of(court.goal.value(), medal);
    if (!limit) return describe_task(court);
    if (limit == 0 && counted_on(court) == Counted::points) return tr("Concede no points");
    if (limit == 0 && counted_on(court) == Counted::lives) return tr("Lose no lives");
    constexpr GoalSentences limits{
        {to_tr_count("Finish within {count} return", "Finish within {count} returns"),
         to_tr_count("Finish within {count} second", "Finish within {count} seconds"),
         to_tr_count("Concede {count} or none", "Concede {count} or fewer"),
         to_tr_count("Lose {count} life or none", "Lose {count} lives or fewer")}};
    return say_of_goal(limits, court, *limit);
}

std::string describe_figure(const Court& court, int figure) {
    constexpr GoalSentences figures{{to_tr_count("{count} return", "{count} returns"),
                                     to_tr_count("{count} second", "{count} seconds"),
                                     to_tr_count("{count} point conceded", "{count} points conceded"),
                                     to_tr_count("{count} life lost", "{count} lives lost")}};
    return say_of_goal(figures, court, figure);
}

std::string describe_progress(const Court& court, const Match& match) {
    const Goal& goal = court.goal.value();
    if (goal.task == Task::clear && has_targets(court))
        return tr_count("{count} target left", "{count} targets left", count_standing_bricks(match.world));
    if (goal.task == Task::clear)
        return tr_count("{count} brick left", "{count} bricks left", count_standing_bricks(match.world));
    const int score = match.score[Player::one];
    int needed = goal.score;
    if (goal.task == Task::win) {
        const Target target = target_of(court).value();
        const bool is_lost = match.phase == Phase::over && !match.progress.is_done;
        needed = std::max(target.points, is_lost ? score + 1 : match.score[Player::two] + target.win_by);
    }
    return scoring(court) == Scoring::points
               ? tr_count("{score} of {count} point", "{score} of {count} points", needed, {{"score", score}})
               : tr_count("{score} of {count} return", "{score} of {count} returns", needed,
                          {{"score", score}});
}

std::string describe_reach(const Court& court, const Match& match) {
    const Goal& goal = court.goal.value();
    const int figure = measure_of(court, match);
    const Medal medal = medal_for(goal, figure);
    if (medal == Medal::none) return "";
    const std::optional<int> limit = limit_of(goal, medal);
    const Blank name{"medal", medal_label(medal)};
    if (!limit) return tr("{medal} if you finish", {name});
    if (limit == figure && counted_on(court) == Counted::points)
        return tr("{medal}: no points to spare", {name});
    if (limit == figure && counted_on(court) == Counted::lives)
        return tr("{medal}: no lives to spare", {name});
    constexpr GoalSentences margins{
        {to_tr_count("{medal}: {count} return left", "{medal}: {count} returns left"),
         to_tr_count("{medal}: {count} s left", "{medal}: {count} s left"),
         to_tr_count("{medal}: {count} point to spare", "{medal}: {count} points to spare"),
         to_tr_count("{medal}: {count} life to spare", "{medal}: {count} lives to spare")}};
    return say_of_goal(margins, court, *limit - figure, medal);
}

std::string describe_lives(int lives) {
    return tr_count("{count} life", "{count} lives", lives);
}

std::string describe_terms(const Court& court) {
    const Goal& goal = court.goal.value();
    const Blank level{"level", tr(player_labels[opponent_on(court, PlayerKind::normal)])};
    const bool has_lives = goal.lives || scoring(court) != Scoring::points;
    return listed({goal.opponent.empty() || court.staging.rival ? "" : tr("Against {level}", {level}),
                   has_lives ? describe_lives(goal.lives.value_or(1)) : ""});
}

std::string describe_best(const Court& court, const Record& record) {
    const Feat best = record.best_feat();
    if (best.medal == Medal::none) return "";
    const Blank medal{"medal", medal_label(best.medal)};
    const Blank figure{"figure", describe_figure(court, best.figure)};
    return best == record.unaided ? tr("Your best: {medal}, {figure}", {medal, figure})
                                  : tr("Your best: {medal}, {figure}, with an assist", {medal, figure});
}

std::string describe_shortfall(const Court& court, const Match& match) {
    const Medal medal = medal_of(court, match);
    if (medal == Medal::gold) return "";
    if (medal == Medal::none) return describe_failure(court, match);
    constexpr GoalSentences needs{
        {to_tr_count("{medal} needs {count} return fewer.", "{medal} needs {count} returns fewer."),
         to_tr_count("{medal} needs {count} second less.", "{medal} needs {count} seconds less."),
         to_tr_count("Concede {count} point fewer for {medal}.", "Concede {count} points fewer for {medal}."),
         to_tr_count("Lose {count} life fewer for {medal}.", "Lose {count} lives fewer for {medal}.")}};
    const Medal next = medal == Medal::bronze ? Medal::silver : Medal::gold;
    return say_of_goal(needs, court, measure_of(court, match) - limit_of(court.goal.value(), next).value(),
                       next);
}

}  // namespace pong
