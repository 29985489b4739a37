#include "pong/game/match.hpp"

#include "game/bricks/bricks.hpp"
#include "game/digest.hpp"
#include "game/goals/goal.hpp"
#include "game/goals/twist.hpp"
#include "game/rules/rally.hpp"
#include "game/rules/return_speed.hpp"
#include "game/rules/rules.hpp"
#include "game/slam/slam.hpp"

namespace pong {

Match start_match(const Court& court, std::uint64_t seed) {
    Match match{.world = court.world, .random = {scramble(seed)}};
    match.world.balls.reserve(static_cast<std::size_t>(
        std::max(court.serve.count, court.serve.limit) + std::ssize(court.world.damage) +
        std::ssize(court.discs) + (court.goal && court.goal->twist == Twist::doubles ? 1 : 0)));
    match.receiver = match.random.sign() < 0 ? Player::one : Player::two;
    begin_game(court, match);
    return match;
}

void step(const Court& court, Match& match, const Inputs& inputs, Events& events) {
    events.contacts.clear();
    events.ruling.reset();
    events.boost.reset();
    events.served = false;
    events.slam.reset();
    events.prize.reset();
    events.mistimed.reset();
    events.slams.clear();
    events.prizes.clear();
    if (match.phase == Phase::over) return;

    const bool was_twisted = court.goal && twist_in_force(court, match);
    for (const Player player : both_players) apply_input(court, match, player, inputs[player]);
    if (court.slam) follow_lunges(*court.slam, match, inputs, events);
    match.world.tick = match.tick;
    step(match.world, events.contacts);
    ++match.tick;
    if (!events.contacts.empty()) {
        add_to_digest(match, events.contacts);
        set_return_speeds(court, match, events);
    }
    if (!match.world.damage.empty()) apply_bricks(court, match, events);
    apply_rules(court, match, events);
    if (!court.goal) return;
    follow_goal(court, match, events);
    apply_twist(court, match, events, was_twisted);
}

std::optional<Player> winner(const Court& court, const Match& match) {
    if (match.phase != Phase::over || scoring(court) != Scoring::points) return std::nullopt;
    if (court.goal) {
        const bool has_won = has_reached(target_of(court).value(), match, Player::one);
        return match.progress.is_done || has_won ? Player::one : Player::two;
    }
    return match.score[Player::one] > match.score[Player::two] ? Player::one : Player::two;
}

}  // namespace pong
