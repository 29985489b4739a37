#include "net/play/guard.hpp"

#include <algorithm>
#include <cmath>
#include <variant>
#include <vector>

#include "game/rules/serve.hpp"
#include "physics/flight.hpp"

namespace pong {
namespace {

constexpr Tick turn_horizon = Tick{6} * ticks_per_second;

/// Everywhere that a paddle can ever be. One that starts outside its room can only move inward.
Box whole_range(const Paddle& paddle) {
    return including(including(paddle.room, paddle.box().low), paddle.box().high);
}

Box range_within(const Paddle& paddle, Tick ticks) {
    const Box free = grown(paddle.box(), paddle.top_speed * tick_seconds * static_cast<double>(ticks));
    return {nearest_in(whole_range(paddle), free.low), nearest_in(whole_range(paddle), free.high)};
}

/// How much speed a body among discs can gain with no contact to show for it. A paddle's end may carry it,
/// and a heap may jostle it.
double unreported_speed(const World& world) {
    if (!world.collisions) return 0;
    const double carried =
        std::max(world.paddles[Player::one].value().top_speed, world.paddles[Player::two].value().top_speed);
    return carried + 32 * resting_speed(world);
}

/// A box that holds the whole ball for a tick, or until its next contact.
Box swept_box(const World& world, const Ball& ball) {
    const double radius = radius_of(world, ball) + unreported_speed(world) * tick_seconds;
    const double speed = length(ball.velocity);
    const double acceleration =
        std::abs(world.gravity) + (world.air.drag * speed + std::abs(world.air.lift * ball.spin)) * speed;
    const double rounding = 1e-9 * (world.size.x + world.size.y);
    return grown(box_between(ball.position, ball.position + ball.velocity * tick_seconds),
                 radius + acceleration * tick_seconds * tick_seconds + rounding);
}

/// A racket passes through the ball that it has hit, until that bounces. A ball that slides along a surface,
/// or is among discs, may bounce with no contact to show for it.
bool can_meet(const World& world, Player player, const Ball& ball) {
    if (world.collisions) return meets_paddles(world, ball) || is_racket(world.paddles[player].value());
    return ball.struck_by != player || ball.velocity.x == 0 || ball.velocity.y == 0;
}

/// A disc that breaks a brick wins a new ball only if no paddle is in that ball's way.
bool could_block_prize(const Box& reach, const GuessedTick& tick) {
    const World& world = tick.after.world;
    return std::ranges::any_of(tick.events.contacts, [&](const Contact& contact) {
        const Vec2 place = contact.after.position;
        return is_disc(contact.after) && contact.barrier &&
               world.barriers[*contact.barrier].gives == Prize::ball &&
               overlaps(grown({place, place}, world.ball_radius), reach);
    });
}

/// A carried serve is placed on a line across the court, and clear of any paddle there.
bool could_block_serve(const Court& court, const Box& reach, const GuessedTick& tick) {
    const auto* rules = std::get_if<MatchRules>(&court.rules);
    if (rules == nullptr || rules->serve != ServeStyle::carry) return false;
    if (tick.balls.empty() || tick.after.phase != Phase::waiting) return false;
    const World& world = tick.after.world;
    const Axis along = slide_axis(side_of(world, tick.after.receiver));
    const Box line = box_around(court.serve.position, on_axis(along, 2 * world.size[along]));
    return overlaps(grown(line, world.ball_radius), reach);
}

/// Whether the player has a say in the tick, if their paddle may be anywhere in `range`.
bool has_say(Player player, const Box& range, const Court& court, const GuessedTick& tick) {
    const bool is_racket_serve = tick.events.served && std::holds_alternative<TableTennisRules>(court.rules);
    if (is_racket_serve && tick.after.striker == player) return true;

    const World& world = tick.after.world;
    const Paddle& paddle = world.paddles[player].value();
    const Box reach = grown(range, on_axis(slide_axis(paddle.side), paddle.grace * paddle.length()));
    // A dead ball counts too: to hit it makes a sound, and draws on the random numbers of the next serve.
    const auto is_in_reach = [&](const Ball& ball) {
        return can_meet(world, player, ball) && overlaps(swept_box(world, ball), reach);
    };
    return std::ranges::any_of(tick.balls, is_in_reach) ||
           std::ranges::any_of(tick.events.contacts, is_in_reach, &Contact::after) ||
           could_block_serve(court, reach, tick) || could_block_prize(reach, tick);
}

}  // namespace

bool depends_on(Player player, const Court& court, const Match& known, const GuessedTick& tick) {
    const Paddle& paddle = known.world.paddles[player].value();
    const bool may_grow = tick.after.prizes[player].long_ticks > 0 || known.prizes[player].long_ticks > 0;
    const Box range = may_grow ? whole_range(paddle) : range_within(paddle, tick.after.tick - known.tick);
    return has_say(player, range, court, tick);
}

NextTurn next_turn(const Court& court, Match match, Events& scratch) {
    const Tick start = match.tick;
    std::vector<Ball> balls;
    while (match.tick < start + turn_horizon && match.phase != Phase::over) {
        NextTurn turn{match.tick};
        balls = match.world.balls;
        step(court, match, {}, scratch);
        for (const Player player : both_players) {
            const Box range = whole_range(match.world.paddles[player].value());
            turn.needs[player] = has_say(player, range, court, {balls, match, scratch});
        }
        if (turn.needs[Player::one] || turn.needs[Player::two]) return turn;
    }
    return {start + turn_horizon / 2};
}

}  // namespace pong
