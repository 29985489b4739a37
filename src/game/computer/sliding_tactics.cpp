#include "game/computer/sliding_tactics.hpp"

#include <span>
#include <tuple>

#include "physics/pieces/piece.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

// clang-format off
constexpr EnumTable<PlayerKind, Skill> skills{{
    //    reaction  error  per second  per bounce  stamina  aim   attack  spin seen  hesitation  cunning
    Skill{},  // human
    Skill{0.38,     0.270, 0.30,       0.21,       6,       0.00, 0.15,   0.00,      0.36,       0},  // easy
    Skill{0.29,     0.155, 0.23,       0.15,       21,      0.26, 0.35,   0.50,      0.26,       0},  // normal
    Skill{0.20,     0.110, 0.15,       0.10,       29,      0.40, 0.60,   0.80,      0.17,       1},  // hard
    Skill{0.15,     0.050, 0.10,       0.05,       29,      0.45, 0.80,   0.95,      0.12,       1},  // expert
    Skill{}, Skill{}, Skill{},  // follow, still, pipe
}};
// clang-format on

constexpr double boldest_at = 1.8;  // serve speeds; from here on it aims as finely as it dares
constexpr double caution = 2.5;     // standard deviations that it leaves between its aim and the paddle's end
constexpr double latest_start = 0.65;  // share of a flight for which it may hesitate
constexpr double outrunning = 5;       // the worth of outrunning a rival, against that of making them run
constexpr double mirror_wear = 3.8;    // returns that one counts as, in a match between mirrors
constexpr double segments_wear = 1.8;

// What makes a ball hard to place.
constexpr double any_ball = 0.2;
constexpr double for_speed = 0.05;
constexpr double for_slant = 1.1;
constexpr double for_spin = 1.0;

// The same where an angle is a rival's doing, and not the usual thing.
constexpr double any_aimed_ball = 0.08;
constexpr double for_aimed_slant = 2.4;
constexpr double for_placing = 2.2;
constexpr double for_slam = 1.7;  // each in a row

/// Near 0 for a ball that comes fairly straight, and 1 for one at 30 degrees and twice the paddle's speed.
double slant(const Paddle& paddle, const Ball& ball) {
    const double speed = length(ball.velocity);
    if (speed == 0 || paddle.top_speed == 0) return 0;
    const double steepness = std::min(2 * std::abs(ball.velocity[slide_axis(paddle.side)]) / speed, 1.07);
    return steepness * steepness * steepness * std::sqrt(speed / (2 * paddle.top_speed));
}

/// What lets modest aim pay: near 1 for an early return at 15 degrees or more, and near 0 for a straight one.
/// It leaves serves out, and fades as the ball speeds up and angles come by accident.
double placing(const Court& court, const Paddle& paddle, const Ball& ball) {
    const double speed = length(ball.velocity);
    const double haste = speed / court.serve.speed;
    if (haste <= 1) return 0;
    const double angle = std::min(4 * std::abs(ball.velocity[slide_axis(paddle.side)]) / speed, 1.0);
    return angle * angle * angle * angle * std::min(8 * (haste - 1), 1.0) / haste;
}

/// The factor on a level's errors. It grows with angles and slams above all, which is why they pay.
double difficulty(const Court& court, const Paddle& paddle, const Ball& ball) {
    const double speed = length(ball.velocity) / court.serve.speed;
    const double rim_speed = std::abs(ball.spin) * court.world.ball_radius / court.serve.speed;
    const bool is_aimed = std::holds_alternative<Aimed>(paddle.response) && scoring(court) == Scoring::points;
    if (!is_aimed)
        return any_ball + for_speed * speed + for_slant * slant(paddle, ball) + for_spin * rim_speed;
    return any_aimed_ball + for_speed * speed + for_aimed_slant * slant(paddle, ball) + for_spin * rim_speed +
           for_placing * placing(court, paddle, ball) + for_slam * ball.slams;
}

/// How much a return tires it. Without fine aim little else ends a rally, so there it tires sooner.
double wear(const Court& court, const Paddle& paddle) {
    if (scoring(court) != Scoring::points || std::holds_alternative<Aimed>(paddle.response)) return 1;
    return std::holds_alternative<Mirror>(paddle.response) ? mirror_wear : segments_wear;
}

/// How far from the ball a rival would end up by chasing it all the way.
double lead_over_chaser(const World& world, Ball ball, const Paddle& rival, double seconds, double delay) {
    constexpr int legs = 16;
    const Axis along = slide_axis(rival.side);
    const double stride = rival.top_speed * seconds / legs;
    double place = rival.position[along];
    for (int leg = 0; leg < legs; ++leg) {
        ball = ball_after(world, ball, seconds / legs, delay + leg * seconds / legs);
        place += std::clamp(ball.position[along] - place, -stride, stride);
    }
    return std::abs(ball.position[along] - place);
}

/// How much trouble the rival is given by taking the ball this far from the paddle's centre.
double trouble(const World& world, Player player, const Arrival& arrival, double offset, const Skill& skill) {
    const Ball& ball = arrival.ball;
    const std::optional<Paddle>& rival = world.paddles[other(player)];
    if (!rival) return 0;
    Paddle paddle = world.paddles[player].value();
    paddle.position[slide_axis(paddle.side)] = ball.position[slide_axis(paddle.side)] - offset;
    const Ball shot = strike(paddle, ball, world.ball_radius);
    const std::optional<Arrival> reply = forecast(world, shot, *rival, arrival.seconds);
    if (!reply || (reply->pieces > 0 && skill.cunning == 0)) return 0;
    const Axis along = slide_axis(rival->side);
    return std::abs((reply->ball.position - rival->position)[along]) +
           outrunning * lead_over_chaser(world, shot, *rival, reply->seconds, arrival.seconds) +
           (reply->pieces > 0 ? skill.cunning * world.size[along] : 0);
}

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
        return std::tuple{!meets_paddles(world, a), urgency(paddle, a), a.id} <
               std::tuple{!meets_paddles(world, b), urgency(paddle, b), b.id};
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

Vec2 SlidingTactics::home(const World& /*world*/, const Paddle& paddle, Vec2 /*start*/) const {
    return paddle.room.centre();
}

/// Tries a few shots off each end of the paddle, and prefers the one that troubles the rival most. The choice
/// is blurred a little, so that it cannot be counted on. A slow ball can be reached wherever it goes and a
/// hard one is only blocked, so the full risk is kept for one that is fast and straight.
Plan SlidingTactics::plan(const Court& court, const World& world, Player player, const Arrival& arrival,
                          const Skill& skill, Random& random) const {
    const Paddle& paddle = world.paddles[player].value();
    const double daring = std::min(length(arrival.ball.velocity) / (boldest_at * court.serve.speed), 1.0);
    const double safe = 0.5 - caution * skill.error * difficulty(court, paddle, arrival.ball);
    const double furthest = std::clamp(safe, 0.0, daring * skill.aim) * reach(world, paddle);

    Plan plan;
    double most_merit = -1;
    constexpr std::array shares{1.0, -1.0, 0.85, -0.85, 0.7, -0.7, 0.55, -0.55, 0.4, -0.4, 0.2, -0.2};
    const bool looks_for_tricks = skill.cunning > 0 && has_pieces(world);
    for (const double share : std::span(shares).first(looks_for_tricks ? shares.size() : 6)) {
        const double blur = random.between(0, world.size[slide_axis(paddle.side)] / 4);
        const double merit = blur + trouble(world, player, arrival, share * furthest, skill);
        if (merit <= most_merit) continue;
        most_merit = merit;
        plan.offset = share * furthest;
    }
    // A steep ball takes a while to read, so the paddle is still on its way when a good one goes by.
    const double hesitation = random.between(0.5, 1.5) * skill.hesitation * slant(paddle, arrival.ball);
    plan.hesitation = std::min(hesitation, latest_start) * arrival.seconds;
    return plan;
}

double SlidingTactics::error(const Court& court, const Match& match, const Paddle& paddle,
                             const Arrival& arrival, const Skill& skill) const {
    const double doubt = skill.error + skill.per_second * std::min(arrival.seconds, 2.0) +
                         skill.per_bounce * std::min(arrival.bounces + arrival.pieces, 4);
    const double spent = match.rally * wear(court, paddle) / skill.stamina;
    const double fatigue = 1 + spent * spent * spent * spent;
    return doubt * difficulty(court, paddle, arrival.ball) * fatigue;
}

}  // namespace pong
