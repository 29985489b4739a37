#include "net/play/reach.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "physics/flight.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// A disc can jam against a paddle from a little less than this share of its radius away.
constexpr double jamming_gap = 0.005;

/// Everywhere that a paddle can ever be. One that starts outside its room can only move inward.
Box whole_range(const Paddle& paddle) {
    return including(including(paddle.room, paddle.box().low), paddle.box().high);
}

Box with_grace(const Paddle& paddle, const Box& range) {
    return grown(range, on_axis(slide_axis(paddle.side), paddle.grace * paddle.length()));
}

/// The top speed of anything that can push a row of discs along: a paddle or a mover.
double fastest_pusher(const World& world) {
    double fastest =
        std::max(world.paddles[Player::one].value().top_speed, world.paddles[Player::two].value().top_speed);
    for (const Barrier& barrier : world.barriers) {
        if (is_mover(barrier)) fastest = std::max(fastest, length(motion_of(world, barrier).velocity));
    }
    return fastest;
}

/// A box that holds the whole ball for a tick, or until its next contact. Among discs a ball can change
/// course with no contact to show for it: by `shove` in speed, and by what a heap adds. So can one that
/// slides along pieces, which may turn it any way but add no speed.
Box sweep_of(const World& world, const Ball& ball, double shove) {
    const double radius = radius_of(world, ball);
    const double stray = std::max((shove + 32 * resting_speed(world)) * tick_seconds, jamming_gap * radius);
    const double speed = length(ball.velocity);
    const double acceleration =
        std::abs(world.gravity) + (world.air.drag * speed + std::abs(world.air.lift * ball.spin)) * speed;
    const double rounding = 1e-9 * (world.size.x + world.size.y);
    const Box free = grown(
        box_between(ball.position, ball.position + ball.velocity * tick_seconds),
        radius + (world.collisions ? stray : 0) + acceleration * tick_seconds * tick_seconds + rounding);
    const auto is_near = [&](const Barrier& barrier) { return barrier.piece && overlaps(barrier.box, free); };
    const bool may_be_turned = acceleration > 0 && std::ranges::any_of(world.barriers, is_near);
    return may_be_turned ? grown(free, speed * tick_seconds) : free;
}

/// A racket passes through the ball that it has hit, until that bounces. A ball that slides along a surface,
/// or is among discs, may bounce with no contact to show for it.
bool can_meet(const World& world, Player player, const Ball& ball) {
    if (world.collisions) return meets_paddles(world, ball) || is_racket(world.paddles[player].value());
    return ball.struck_by != player || ball.velocity.x == 0 || ball.velocity.y == 0;
}

/// Whether the player's paddle or a mover may be pushing the ball along, by itself or through a row of
/// others.
bool may_carry(Player player, const Ball& ball, const GuessedTick& tick) {
    const World& world = tick.after.world;
    const Paddle& paddle = world.paddles[player].value();
    std::vector<Ball> balls(tick.balls.begin(), tick.balls.end());
    for (const Contact& contact : tick.events.contacts) balls.push_back(contact.after);

    std::span<Ball> untouched = balls;
    std::vector<Box> pushers{with_grace(paddle, grown(paddle.box(), paddle.top_speed * tick_seconds))};
    for (const Barrier& barrier : world.barriers) {
        if (is_mover(barrier)) pushers.push_back(barrier.box);
    }
    while (!pushers.empty()) {
        const Box pusher = pushers.back();
        pushers.pop_back();
        const auto is_apart = [&](const Ball& each) { return !overlaps(widest_sweep(world, each), pusher); };
        const auto first_pushed = std::partition(untouched.begin(), untouched.end(), is_apart);
        for (const Ball& pushed : std::span(first_pushed, untouched.end())) {
            if (pushed.id == ball.id) return true;
            pushers.push_back(widest_sweep(world, pushed));
        }
        untouched = {untouched.begin(), first_pushed};
    }
    return false;
}

/// A sliding paddle slips past a ball that lies still beside its lane, even with no gap at all. That is not
/// so if the ball's weight may be on the paddle, or it starts down a slope, or another ball may nudge it.
bool lies_beside_lane(const Paddle& paddle, const Ball& ball, const GuessedTick& tick) {
    const World& world = tick.after.world;
    if (ball.velocity != Vec2{} || is_racket(paddle)) return false;
    if (world.gravity != 0 && slide_axis(paddle.side) == Axis::x) return false;
    if (overlaps(grown(whole_reach(paddle), radius_of(world, ball)), {ball.position, ball.position}))
        return false;
    const Axis across = normal_axis(paddle.side);
    const auto later = std::ranges::find(world.balls, ball.id, &Ball::id);
    if (later == world.balls.end() || later->position[across] != ball.position[across]) return false;
    const Box own = widest_sweep(world, ball);
    const auto is_near = [&](const Ball& each) { return overlaps(widest_sweep(world, each), own); };
    return std::ranges::count_if(tick.balls, is_near) == 1 &&
           std::ranges::none_of(tick.events.contacts, is_near, &Contact::after);
}

}  // namespace

Box whole_reach(const Paddle& paddle) {
    return with_grace(paddle, whole_range(paddle));
}

Box reach_within(Player player, const Court& court, const Match& known, const Match& after, Tick ticks) {
    const Paddle& paddle = known.world.paddles[player].value();
    // A prize adds less than the usual length, even with the grace that comes with it.
    const bool may_grow = after.prizes[player].long_ticks > 0 || known.prizes[player].long_ticks > 0;
    const double growth = may_grow ? court.world.paddles[player].value().length() : 0;
    const Box free =
        grown(paddle.box(), paddle.top_speed * tick_seconds * static_cast<double>(ticks) + growth);
    return with_grace(after.world.paddles[player].value(), {nearest_in(whole_range(paddle), free.low),
                                                            nearest_in(whole_range(paddle), free.high)});
}

Box widest_sweep(const World& world, const Ball& ball) {
    return sweep_of(world, ball, fastest_pusher(world));
}

bool could_touch(Player player, const Box& reach, const Ball& ball, const GuessedTick& tick) {
    const World& world = tick.after.world;
    if (!can_meet(world, player, ball) || !overlaps(widest_sweep(world, ball), reach)) return false;
    // Unless it is carried, a ball strays by no more than its own speed, which a jam may turn.
    const double shove = std::min(length(ball.velocity), fastest_pusher(world));
    return (overlaps(sweep_of(world, ball, shove), reach) &&
            !lies_beside_lane(world.paddles[player].value(), ball, tick)) ||
           may_carry(other(player), ball, tick);
}

}  // namespace pong
