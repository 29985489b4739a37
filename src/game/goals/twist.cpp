#include "game/goals/twist.hpp"

#include "game/bricks/bricks.hpp"
#include "game/rules/rules.hpp"
#include "game/rules/serve.hpp"

namespace pong {
namespace {

constexpr double rival_growth = 0.5;  // of the paddle's usual length
constexpr double own_shrinking = 0.25;
constexpr double added_gravity = 0.5;  // heights of the court, a second squared

/// It heads away from player 1, so that it is never a trap.
void add_second_ball(const Court& court, Match& match) {
    if (match.phase != Phase::rally || std::ssize(match.world.balls) >= most_balls) return;
    put_in_play(match, random_serve(court, match.random, {side_of(match.world, Player::one), 12, 35}));
}

}  // namespace

int steps_to_halfway(const Court& court, const Match& match) {
    const Goal& goal = court.goal.value();
    if (goal.task == Task::clear)
        return std::max(count_standing_bricks(match.world) - count_bricks(match.world) / 2, 0);
    const int needed = goal.task == Task::score ? goal.score : target_of(court).value().points;
    return std::max((needed + 1) / 2 - match.score[Player::one], 0);
}

std::optional<Twist> twist_in_force(const Court& court, const Match& match) {
    if (!court.goal || !court.goal->twist || steps_to_halfway(court, match) > 0) return std::nullopt;
    return court.goal->twist;
}

double length_from_twist(const Court& court, const Match& match, Player player) {
    const std::optional<Twist> twist = twist_in_force(court, match);
    const double usual = court.world.paddles[player].value().length();
    if (player == Player::one) return twist == Twist::shrinks ? -own_shrinking * usual : 0;
    return twist == Twist::grows ? rival_growth * usual : 0;
}

void apply_twist(const Court& court, Match& match, const Events& events, bool was_in_force) {
    const std::optional<Twist> twist = twist_in_force(court, match);
    if (!twist) return;
    const bool fits_paddles = match.world.damage.empty();  // with bricks, `apply_bricks` has done so
    switch (*twist) {
        case Twist::moves: break;  // the computer's own business: see `habit_tactics`
        case Twist::doubles:
            if (events.served || !was_in_force) add_second_ball(court, match);
            break;
        case Twist::grows:
            if (fits_paddles) fit_paddle(court, match, Player::two);
            break;
        case Twist::shrinks:
            if (fits_paddles) fit_paddle(court, match, Player::one);
            break;
        case Twist::pulls:
            if (!was_in_force)
                match.world.gravity =
                    std::min(match.world.gravity + added_gravity * match.world.size.y, largest_quantity);
            break;
    }
}

}  // namespace pong
