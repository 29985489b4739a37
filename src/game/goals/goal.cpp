#include "game/goals/goal.hpp"

#include "game/bricks/bricks.hpp"
#include "game/rules/rules.hpp"
#include "game/rules/stall.hpp"

namespace pong {
namespace {

bool is_task_done(const Goal& goal, const Match& match, const Events& events) {
    switch (goal.task) {
        case Task::win:
            return match.phase == Phase::over && match.score[Player::one] > match.score[Player::two];
        case Task::clear: return !events.contacts.empty() && count_standing_bricks(match.world) == 0;
        case Task::score: return match.score[Player::one] >= goal.score;
    }
    return false;
}

/// Winning the match does not cost player 1 the chance to clear the bricks. Some may be out of reach, though,
/// so a long game does end there.
bool has_won_too_soon(const Goal& goal, const Match& match) {
    return goal.task == Task::clear && match.phase == Phase::over && match.tick < long_game &&
           match.score[Player::one] > match.score[Player::two];
}

}  // namespace

int measure_of(const Court& court, const Match& match) {
    switch (court.goal.value().measure) {
        case Measure::returns: return match.progress.returns;
        case Measure::conceded: return match.progress.conceded;
        case Measure::seconds: break;
    }
    const double seconds = static_cast<double>(match.tick) / ticks_per_second / court.pace;
    return static_cast<int>(-std::floor(-std::min(seconds, 1e9)));
}

Medal medal_for(const Goal& goal, int measure) {
    if (measure <= goal.gold) return Medal::gold;
    if (measure <= goal.silver) return Medal::silver;
    return measure <= goal.bronze.value_or(measure) ? Medal::bronze : Medal::none;
}

Medal medal_of(const Court& court, const Match& match) {
    return match.progress.is_done ? medal_for(court.goal.value(), measure_of(court, match)) : Medal::none;
}

void follow_goal(const Court& court, Match& match, const Events& events) {
    const Goal& goal = court.goal.value();
    GoalProgress& progress = match.progress;
    for (const Contact& contact : events.contacts)
        progress.returns += contact.touch == Touch::strike && contact.surface == Surface::paddle1 ? 1 : 0;

    const bool is_match = scoring(court) == Scoring::points;
    const bool is_done = is_task_done(goal, match, events);
    const bool has_lost_a_life = !is_match && !is_done && match.phase == Phase::over;
    progress.conceded = is_match ? match.score[Player::two] : progress.conceded + (has_lost_a_life ? 1 : 0);
    const bool is_within_reach = medal_for(goal, measure_of(court, match)) != Medal::none;
    const bool is_alive = goal.lives ? progress.conceded < *goal.lives : !has_lost_a_life;

    progress.is_done = is_done && is_within_reach;
    if (is_done || !is_within_reach || !is_alive) {
        match.phase = Phase::over;
        match.world.balls.clear();
    } else if (has_lost_a_life || (is_match && has_won_too_soon(goal, match))) {
        serve_afresh(court, match);
    }
}

}  // namespace pong
