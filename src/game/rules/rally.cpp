#include "game/rules/rally.hpp"

#include "game/rules/serve.hpp"
#include "game/rules/stall.hpp"

namespace pong {
namespace {

constexpr Tick least_patience = Tick{10} * ticks_per_second;

/// How long nothing may happen before the balls count as stuck.
/// Ten seconds, or on a slow court the time that a ball needs to go round it one and a half times.
Tick patience(const Court& court) {
    double speed = court.serve.speed;
    for (const Ball& ball : court.world.balls) {
        if (length(ball.velocity) > 0) speed = std::min(speed, length(ball.velocity));
    }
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

void speed_up(const SpeedUp& rule, Match& match, const Contact& strike, std::optional<Boost>& boost) {
    Ball* const ball = ball_of(match.world, strike);
    if (ball == nullptr) return;

    const double speed = length(ball->velocity);
    if (speed > 0 && speed < rule.top_speed)
        ball->velocity = ball->velocity * std::min(rule.factor, rule.top_speed / speed);

    double& across = ball->velocity[strike.normal.x != 0 ? Axis::x : Axis::y];
    for (const Gear& gear : rule.gears) {
        if (match.rally >= gear.hit) across = across < 0 ? -gear.speed : gear.speed;
    }
    if (!boost && length(ball->velocity) != speed) boost = {ball->id, length(ball->velocity)};
}

void keep_crossing(const SpeedUp& rule, Match& match, const Contact& knock, std::optional<Boost>& boost) {
    Ball* const ball = ball_of(match.world, knock);
    if (ball == nullptr || is_disc(*ball)) return;
    double least = 0;
    for (const Gear& gear : rule.gears) {
        if (match.rally >= gear.hit) least = gear.speed / 2;
    }
    double& across = ball->velocity[normal_axis(side_of(match.world, Player::one))];
    if (std::abs(across) >= least) return;
    across = across < 0 ? -least : least;
    if (!boost) boost = {ball->id, length(ball->velocity)};
}

void award_point(const Target& target, Match& match, Player scorer) {
    const int points = ++match.score[scorer];
    if (points >= target.points && points - match.score[other(scorer)] >= target.win_by) {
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
