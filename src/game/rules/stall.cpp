#include "game/rules/stall.hpp"

#include "game/rules/rally.hpp"

namespace pong {

bool has_stalled(const Match& match) {
    constexpr int fewest_dead_balls = 5;
    return match.tick >= long_game && match.dead_balls >= fewest_dead_balls &&
           match.dead_balls > match.score[Player::one] + match.score[Player::two];
}

void settle_dead_ball(const Target& target, const Court& court, Match& match, Player sender, Ruling& ruling) {
    if (!court.settles_stalls) return;
    if (has_stalled(match)) {
        ruling.scorer = other(sender);
        match.receiver = match.random.sign() < 0 ? Player::one : Player::two;
        award_point(target, match, other(sender));
    }
    ++match.dead_balls;
}

}  // namespace pong
