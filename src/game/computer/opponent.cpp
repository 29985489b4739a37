#include "game/computer/opponent.hpp"

#include "game/discs/puck_tactics.hpp"
#include "game/goals/habits.hpp"
#include "game/slam/slam.hpp"
#include "game/slam/slam_tactics.hpp"
#include "game/table_tennis/racket.hpp"

namespace pong {
namespace {

constexpr double glance = 0.25;       // seconds between looks at the same shot
constexpr double good_enough = 0.04;  // of the reach; a smaller correction would only be jitter
constexpr Tick swing_ticks = 5;       // a swing starts this long before the ball arrives
constexpr Tick stretch_ticks = 1;     // and a dash for a misjudged ball this long

Tick ticks_in(double seconds) {
    return static_cast<Tick>(seconds * ticks_per_second);
}

const Tactics& tactics_for(const Court& court, const Match& match, const Paddle& paddle) {
    static const SlidingTactics sliding;
    static const SlamTactics slamming;
    static const PuckTactics knocking;
    if (is_racket(paddle)) return racket_tactics();
    if (const Tactics* const habit = habit_tactics(court, match, paddle)) return *habit;
    if (!court.slam && is_puck_match(court)) return knocking;
    return court.slam ? slamming : sliding;
}

Input follow(const World& world, const Paddle& paddle) {
    const auto ball = std::ranges::min_element(world.balls, {}, [&](const Ball& each) {
        return meets_paddles(world, each) ? urgency(paddle, each) : never;
    });
    if (ball == world.balls.end()) return {};
    Vec2 place = paddle.position;
    place[slide_axis(paddle.side)] =
        (ball->position + ball->velocity * tick_seconds)[slide_axis(paddle.side)];
    return steer_towards(paddle, place);
}

}  // namespace

Opponent::Opponent(PlayerKind kind, Player player, std::uint64_t seed, const Tactics* tactics)
    : kind_(kind),
      player_(player),
      own_tactics_(tactics),
      random_{scramble(scramble(seed) + (player == Player::one ? 1U : 2U))} {}

Input Opponent::decide(const Court& court, const Match& match) {
    const std::optional<Paddle>& paddle = match.world.paddles[player_];
    if (!paddle) return {};
    if (!is_level(kind_)) return kind_ == PlayerKind::follow ? follow(match.world, *paddle) : Input{};

    if (is_time_to_look(match)) look(court, match, *paddle);
    if (is_idle(match)) return {};
    if (!is_racket(*paddle)) stretch(match, *paddle);
    const bool lunges =
        shot_ && shot_->plan.lunge_ticks > 0 && match.tick >= shot_->arrival - shot_->plan.lunge_ticks;
    return lunges ? with_lunge(move(match, *paddle), *paddle) : move(match, *paddle);
}

/// It does so once for each shot, when it plans the return.
bool Opponent::studies_rival(const Court& court, const Match& match) const {
    const std::optional<Paddle>& paddle = match.world.paddles[player_];
    if (!paddle || is_racket(*paddle) || !is_level(kind_) || !is_time_to_look(match)) return false;
    const Tactics& tactics = tactics_on(court, match, *paddle);
    const std::optional<Arrival> arrival = tactics.next_arrival(match, *paddle, tactics.skill(kind_));
    return arrival && is_new_shot(match, *arrival);
}

const Tactics& Opponent::tactics_on(const Court& court, const Match& match, const Paddle& paddle) const {
    return own_tactics_ != nullptr ? *own_tactics_ : tactics_for(court, match, paddle);
}

bool Opponent::is_time_to_look(const Match& match) const {
    return match.tick >= next_look_ || (!shot_ && match.last_action != seen_action_);
}

/// On most ticks it is where it wants to be, and the ball is still far off.
bool Opponent::is_idle(const Match& match) const {
    return !target_ &&
           (!shot_ || match.tick < shot_->arrival - std::max(swing_ticks, shot_->plan.lunge_ticks));
}

bool Opponent::is_new_shot(const Match& match, const Arrival& arrival) const {
    return !shot_ || shot_->ball != arrival.ball.id || match.tick >= shot_->arrival;
}

Input Opponent::move(const Match& match, const Paddle& paddle) {
    if (shot_ && match.tick >= shot_->arrival - swing_ticks && shot_->plan.swing != Input{})
        return shot_->plan.swing;
    if (!target_) return {};
    const Input input = steer_towards(paddle, *target_);
    if (input == Input{}) target_.reset();
    return {std::clamp(input.x, -effort_, effort_), std::clamp(input.y, -effort_, effort_)};
}

/// At the last moment it sees that a ball is going by, and dashes after it. That seldom saves the point.
void Opponent::stretch(const Match& match, const Paddle& paddle) {
    if (!shot_ || !shot_->place || match.tick != shot_->arrival - stretch_ticks) return;
    const Axis along = slide_axis(paddle.side);
    const double way = (*shot_->place - paddle.position)[along];
    if (std::abs(way) > reach(match.world, paddle) / 2)
        head_for(paddle.position + on_axis(along, way), 0, match.world, paddle);
}

void Opponent::look(const Court& court, const Match& match, const Paddle& paddle) {
    const World& world = match.world;
    seen_action_ = match.last_action;
    // Glances and reactions take real seconds, so a slow pace helps the computer as it does a person.
    const double until_next = glance * court.pace;
    next_look_ = match.tick + ticks_in(until_next);
    const Tactics& tactics = tactics_on(court, match, paddle);
    skill_ = tactics.skill(kind_);
    const std::optional<Arrival> arrival = tactics.next_arrival(match, paddle, skill_);
    const Tick due = arrival ? match.tick + ticks_in(arrival->seconds) + 1 : 0;

    if (!arrival) {
        // Nothing is coming. Wait for one glance after a shot, then move slowly home.
        const Vec2 home = tactics.home(world, paddle, court.world.paddles[player_].value_or(paddle).position);
        if (!shot_) head_for(home, 2 * until_next, world, paddle);
        shot_.reset();
    } else if (is_new_shot(match, *arrival)) {
        // A new shot. Nothing is done about it until the reaction time is up.
        const double bias = random_.bell();
        shot_ = {arrival->ball.id, due, bias, tactics.plan(court, world, player_, *arrival, skill_, random_)};
        next_look_ = match.tick + ticks_in(skill_.reaction * court.pace + shot_->plan.hesitation);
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
        shot_->place = arrival->ball.position;
        next_look_ = std::min(next_look_, due);
    }
}

/// Where the ball seems about to arrive. The shot's bias stays while the doubt shrinks, so the guesses close
/// in on the truth from one side.
Vec2 Opponent::judge(const Court& court, const Match& match, const Paddle& paddle,
                     const Arrival& arrival) const {
    const double error = tactics_on(court, match, paddle).error(court, match, paddle, arrival, skill_);
    return arrival.ball.position +
           on_axis(slide_axis(paddle.side), shot_.value().bias * error * reach(match.world, paddle));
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
