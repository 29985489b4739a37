#include "game/rules/rally.hpp"

#include "game/rules/return_speed.hpp"
#include "game/rules/serve.hpp"
#include "game/rules/stall.hpp"

namespace pong {
namespace {

constexpr Tick least_patience = Tick{10} * ticks_per_second;

/// How long nothing may happen before the balls count as stuck.
/// Ten seconds, or on a slow court the time that a ball needs to go round it one and a half times.
Tick patience(const Court& court) {
    const double speed = slowest_start(court);
    const double seconds = std::min(3 * (court.world.size.x + court.world.size.y) / speed, largest_quantity);
    return std::max(least_patience, static_cast<Tick>(seconds * ticks_per_second));
}

}  // namespace

Ball* ball_of(World& world, const Contact& contact) {
    const auto ball = std::ranges::lower_bound(world.balls, contact.after.id, {}, &Ball::id);
    return ball != world.balls.end() && ball->id == contact.after.id ? &*ball : nullptr;
}

void count_return(Match& match, const Contact& strike) {
    match.striker = player_of(strike.surface).value();
    ++match.returns;
    match.longest_rally = std::max(match.longest_rally, ++match.rally);
}

bool has_reached(const Target& target, const Match& match, Player player) {
    const int points = match.score[player];
    return points >= target.points && points - match.score[other(player)] >= target.win_by;
}

void award_point(const Target& target, Match& match, Player scorer) {
    ++match.score[scorer];
    if (has_reached(target, match, scorer)) {
        match.phase = Phase::over;
        match.world.balls.clear();
    }
}

void break_loops(const Court& court, Match& match, Events& events) {
    const Tick idle = match.tick - match.last_action;
    if (idle < least_patience) return;
    const Tick period = patience(court);
    if (idle % period != 0) return;

    if (idle >= 3 * period || has_stalled(match)) {
        match.world.balls.clear();
        events.ruling = {Call::dead_ball};
        return;
    }
    for (Ball& ball : match.world.balls) {
        if (ball.velocity != Vec2{}) ball.velocity = random_slant(match.random) * length(ball.velocity);
    }
    events.ruling = {Call::stuck};
}

}  // namespace pong
