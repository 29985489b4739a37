#include "game/computer/sliding_tactics.hpp"

#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

// clang-format off
constexpr EnumTable<PlayerKind, Skill> skills{{
    //    reaction  error  per second  per bounce  stamina  aim   attack
    Skill{},                                                               // human
    Skill{0.38,     0.370, 0.45,       0.35,       30,      0.00, 0.10},   // easy
    Skill{0.29,     0.225, 0.31,       0.23,       40,      0.20, 0.40},   // normal
    Skill{0.21,     0.105, 0.21,       0.15,       90,      0.35, 0.65},   // hard
    Skill{0.15,     0.060, 0.14,       0.09,       90,      0.37, 0.80},   // expert
    Skill{}, Skill{}, Skill{},                                             // follow, still, pipe
}};
// clang-format on

}  // namespace

double urgency(const Paddle& paddle, const Ball& ball) {
    const double gap = dot(ball.position - paddle.position, inward(paddle.side));
    const double closing = -dot(ball.velocity, inward(paddle.side));
    if (gap < 0) return never;
    return closing > 0 ? gap / closing : largest_quantity + gap;
}

Skill SlidingTactics::skill(PlayerKind level) const {
    return skills[level];
}

/// Of the few balls that a person could keep an eye on, the first to arrive that is not out of reach.
std::optional<Arrival> SlidingTactics::next_arrival(const Match& match, const Paddle& paddle,
                                                    const Skill& skill) const {
    const World& world = match.world;
    std::array<Ball, 6> watched;
    const auto sooner = [&](const Ball& a, const Ball& b) {
        return std::pair{urgency(paddle, a), a.id} < std::pair{urgency(paddle, b), b.id};
    };
    const auto end = std::ranges::partial_sort_copy(world.balls, watched, sooner).out;

    const auto rank = [&](const Arrival& arrival) {
        const double way = std::abs((arrival.ball.position - paddle.position)[slide_axis(paddle.side)]);
        return std::pair{way - reach(world, paddle) / 2 > paddle.top_speed * arrival.seconds,
                         arrival.seconds};
    };
    std::optional<Arrival> best;
    for (auto ball = watched.begin(); ball != end; ++ball) {
        ball->spin *= skill.spin_seen;
        const std::optional<Arrival> arrival = forecast(world, *ball, paddle);
        if (arrival && (!best || rank(*arrival) < rank(*best))) best = arrival;
    }
    return best;
}

Vec2 SlidingTactics::home(const Paddle& paddle, Vec2 /*start*/) const {
    return paddle.room.centre();
}

/// Tries the shot off each end of the paddle, and prefers the one that lands further from the rival.
/// The choice is blurred a little, so that it cannot be counted on. A slow ball can be reached wherever
/// it goes, so the full risk is kept for a fast one.
Plan SlidingTactics::plan(const Court& court, const World& world, Player player, const Arrival& arrival,
                          const Skill& skill, Random& random) const {
    const Paddle& paddle = world.paddles[player].value();
    const Axis along = slide_axis(paddle.side);
    const double daring = std::min(length(arrival.ball.velocity) / (2.3 * court.serve.speed), 1.0);
    const double offset = random.between(0.8, 1) * daring * skill.aim * reach(world, paddle);
    const auto merit = [&](double tried) {
        const double blur = random.between(0, world.size[along] / 4);
        const std::optional<Paddle>& rival = world.paddles[other(player)];
        if (!rival) return blur;
        Paddle placed = paddle;
        placed.position[along] = arrival.ball.position[along] - tried;
        const std::optional<Arrival> reply =
            forecast(world, strike(placed, arrival.ball, world.ball_radius), *rival);
        return reply ? blur + std::abs((reply->ball.position - rival->position)[slide_axis(rival->side)])
                     : blur;
    };
    const double high = merit(offset);
    const double low = merit(-offset);
    return {high > low ? offset : -offset};
}

double SlidingTactics::error(const Court& court, const Match& match, const Paddle& paddle,
                             const Arrival& arrival, const Skill& skill) const {
    const double doubt = skill.error + skill.per_second * std::min(arrival.seconds, 2.0) +
                         skill.per_bounce * std::min(arrival.bounces, 4);
    // A ball that slides quickly along the paddle is the hardest to place, which is why aiming pays.
    // Spin is hard to read too.
    const Vec2 velocity = arrival.ball.velocity / court.serve.speed;
    const double rim_speed = std::abs(arrival.ball.spin) * match.world.ball_radius / court.serve.speed;
    const double haste =
        0.4 + 0.3 * length(velocity) + 0.8 * std::abs(velocity[slide_axis(paddle.side)]) + 1.3 * rim_speed;
    const double fatigue = 1 + match.rally / skill.stamina;
    return doubt * haste * fatigue;
}

}  // namespace pong
