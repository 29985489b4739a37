#include "game/computer/opponent.hpp"

#include "game/table_tennis/racket.hpp"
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

constexpr double glance = 0.25;       // seconds between looks at the same shot
constexpr double good_enough = 0.04;  // of the reach; a smaller correction would only be jitter
constexpr Tick swing_ticks = 5;       // a swing starts this long before the ball arrives

Tick ticks_in(double seconds) {
    return static_cast<Tick>(seconds * ticks_per_second);
}

/// The length of face that returns a ball.
double reach(const World& world, const Paddle& paddle) {
    return paddle.length() * (1 + 2 * paddle.grace) + 2 * world.ball_radius;
}

/// Seconds until a ball is level with the paddle if it flies straight on. Balls going away rank last.
double urgency(const Paddle& paddle, const Ball& ball) {
    const double gap = dot(ball.position - paddle.position, inward(paddle.side));
    const double closing = -dot(ball.velocity, inward(paddle.side));
    if (gap < 0) return never;
    return closing > 0 ? gap / closing : largest_quantity + gap;
}

/// For a paddle that slides along one side of the court.
class SlidingTactics : public Tactics {
    /// Of the few balls that a person could keep an eye on, the first to arrive that is not out of reach.
    std::optional<Arrival> next_arrival(const Match& match, const Paddle& paddle) const override {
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
            const std::optional<Arrival> arrival = forecast(world, *ball, paddle);
            if (arrival && (!best || rank(*arrival) < rank(*best))) best = arrival;
        }
        return best;
    }

    Vec2 home(const Paddle& paddle, Vec2 /*start*/) const override { return paddle.room.centre(); }

    /// Tries the shot off each end of the paddle, and prefers the one that lands further from the rival.
    /// The choice is blurred a little, so that it cannot be counted on. A slow ball can be reached wherever
    /// it goes, so the full risk is kept for a fast one.
    Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override {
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
};

const Tactics& tactics_for(const Paddle& paddle) {
    static const SlidingTactics sliding;
    return is_racket(paddle) ? racket_tactics() : sliding;
}

Input follow(const World& world, const Paddle& paddle) {
    const auto ball =
        std::ranges::min_element(world.balls, {}, [&](const Ball& each) { return urgency(paddle, each); });
    if (ball == world.balls.end()) return {};
    Vec2 place = paddle.position;
    place[slide_axis(paddle.side)] =
        (ball->position + ball->velocity * tick_seconds)[slide_axis(paddle.side)];
    return steer_towards(paddle, place);
}

}  // namespace

Opponent::Opponent(PlayerKind kind, Player player, std::uint64_t seed)
    : kind_(kind),
      player_(player),
      skill_(skills[kind]),
      random_{scramble(scramble(seed) + (player == Player::one ? 1U : 2U))} {}

Input Opponent::decide(const Court& court, const Match& match) {
    const std::optional<Paddle>& paddle = match.world.paddles[player_];
    if (!paddle) return {};
    if (!is_level(kind_)) return kind_ == PlayerKind::follow ? follow(match.world, *paddle) : Input{};

    if (match.tick >= next_look_ || (!shot_ && match.last_action != seen_action_))
        look(court, match, *paddle);
    if (shot_ && match.tick >= shot_->arrival - swing_ticks && shot_->plan.swing != Input{})
        return shot_->plan.swing;
    if (!target_) return {};
    const Input input = steer_towards(*paddle, *target_);
    if (input == Input{}) target_.reset();
    return {std::clamp(input.x, -effort_, effort_), std::clamp(input.y, -effort_, effort_)};
}

void Opponent::look(const Court& court, const Match& match, const Paddle& paddle) {
    const World& world = match.world;
    seen_action_ = match.last_action;
    // Glances and reactions take real seconds, so a slow pace helps the computer as it does a person.
    const double until_next = glance * court.pace;
    next_look_ = match.tick + ticks_in(until_next);
    const Tactics& tactics = tactics_for(paddle);
    const std::optional<Arrival> arrival = tactics.next_arrival(match, paddle);
    const Tick due = arrival ? match.tick + ticks_in(arrival->seconds) + 1 : 0;

    if (!arrival) {
        // Nothing is coming. Wait for one glance after a shot, then move slowly home.
        const Vec2 home = tactics.home(paddle, court.world.paddles[player_].value_or(paddle).position);
        if (!shot_) head_for(home, 2 * until_next, world, paddle);
        shot_.reset();
    } else if (!shot_ || shot_->ball != arrival->ball.id || match.tick >= shot_->arrival) {
        // A new shot. Nothing is done about it until the reaction time is up.
        const double bias = random_.bell();
        shot_ = {arrival->ball.id, due, bias, tactics.plan(court, world, player_, *arrival, skill_, random_)};
        next_look_ = match.tick + ticks_in(skill_.reaction * court.pace);
    } else {
        // The same shot, nearer now and easier to judge.
        const Vec2 backswing = Vec2{shot_->plan.swing.x * 0.01, shot_->plan.swing.y * 0.01} *
                               (paddle.top_speed * swing_ticks * tick_seconds);
        const double face = paddle.size[normal_axis(paddle.side)] / 2 + world.ball_radius;
        const Vec2 stance =
            on_axis(slide_axis(paddle.side), shot_->plan.offset) + inward(paddle.side) * face + backswing;
        head_for(judge(court, match, paddle, *arrival) - stance, std::min(until_next, arrival->seconds * 0.6),
                 world, paddle);
        shot_->arrival = due;
        next_look_ = std::min(next_look_, due);
    }
}

/// Where the ball seems about to arrive. The shot's bias stays while the doubt shrinks, so the guesses close
/// in on the truth from one side.
Vec2 Opponent::judge(const Court& court, const Match& match, const Paddle& paddle,
                     const Arrival& arrival) const {
    const double doubt = skill_.error + skill_.per_second * std::min(arrival.seconds, 2.0) +
                         skill_.per_bounce * std::min(arrival.bounces, 4);
    // A ball that slides quickly along the paddle is the hardest to place, which is why aiming pays.
    // Spin is hard to read too.
    const Vec2 velocity = arrival.ball.velocity / court.serve.speed;
    const double rim_speed = std::abs(arrival.ball.spin) * match.world.ball_radius / court.serve.speed;
    const double haste =
        0.4 + 0.3 * length(velocity) + 0.8 * std::abs(velocity[slide_axis(paddle.side)]) + 1.3 * rim_speed;
    const double fatigue = 1 + match.rally / skill_.stamina;
    return arrival.ball.position + on_axis(slide_axis(paddle.side), shot_.value().bias * doubt * haste *
                                                                        fatigue * reach(match.world, paddle));
}

/// Sets off no faster than is needed to be there in time, so that small corrections join into one glide.
void Opponent::head_for(Vec2 place, double seconds, const World& world, const Paddle& paddle) {
    const Vec2 goal = nearest_in(grown(paddle.room, paddle.size * -0.5), place);
    if (length(goal - target_.value_or(paddle.position)) < good_enough * reach(world, paddle)) return;
    const double way = length(goal - paddle.position);
    target_ = goal;
    effort_ = way >= paddle.top_speed * seconds
                  ? full_push
                  : 1 + static_cast<int>(full_push * way / (paddle.top_speed * seconds));
}

}  // namespace pong
