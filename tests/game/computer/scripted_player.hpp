#pragma once

#include <functional>

#include "game/computer/sliding_tactics.hpp"
#include "game/input_source.hpp"
#include "game/key_ramp.hpp"
#include "game/slam/slam.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {

/// The place that a return should pass through. With none, the ball is met with the middle of the paddle.
using Aim = std::function<std::optional<Vec2>(const Match&, Player)>;

/// The corner further from the rival.
inline std::optional<Vec2> far_corner(const Match& match, Player player) {
    const Paddle& rival = match.world.paddles[other(player)].value();
    const Axis along = slide_axis(rival.side);
    Vec2 corner = rival.position;
    corner[along] = match.world.size[along] * (corner[along] > match.world.size[along] / 2 ? 0.05 : 0.95);
    return corner;
}

enum class Slamming { none, timed, held, mashed };

struct Habits {
    Aim aim;
    Slamming slamming = Slamming::none;
    double reaction = 0.25;  ///< seconds
    double error = 1;        ///< a factor on every misjudgement
    double relish = 0;       ///< the miss of its aim that it accepts, for each unit further along the paddle
    double furthest = 1;     ///< from the centre that it takes a ball, as a share of the paddle's length
};

/// A practised player with human limits, for any sliding paddle. It is a model, and no study of people.
///
/// It notices a shot after its reaction time, and misjudges it by more when the ball is fast, far off or has
/// bounces ahead. It allows for half of a curve. It has only keys, and a press lasts 50 ms or more.
class ScriptedPlayer : public InputSource {
public:
    ScriptedPlayer(Player player, std::uint64_t seed, Habits habits = {})
        : player_(player),
          habits_(std::move(habits)),
          random_{scramble(scramble(seed) + (player == Player::one ? 3U : 4U))} {}

    Input decide(const Court& court, const Match& match) override {
        const Paddle& paddle = match.world.paddles[player_].value();
        if (match.tick >= next_look_ || (!shot_ && match.last_action == match.tick)) look(match, paddle);
        press_towards_goal(match, paddle);
        const Input keys = slide_axis(paddle.side) == Axis::x ? Input{key_, 0} : Input{0, key_};
        const Input input = ramp_.ease(keys, paddle, court.pace);
        return is_lunging(match.tick) ? with_lunge(input, paddle) : input;
    }

private:
    static constexpr Tick glance = 18;  // 150 ms
    static constexpr Tick shortest_press = 6;

    struct Shot {
        int ball = 0;
        Tick arrival = 0;
        double bias = 0;  // standard deviations
        Tick lunge_ticks = 0;
        std::optional<double> offset;
    };

    static Tick ticks_in(double seconds) { return static_cast<Tick>(seconds * ticks_per_second); }

    void look(const Match& match, const Paddle& paddle) {
        const Axis along = slide_axis(paddle.side);
        const std::optional<Arrival> arrival =
            SlidingTactics().next_arrival(match, paddle, {.spin_seen = 0.5});
        next_look_ = match.tick + glance;
        if (!arrival) {
            if (!shot_) goal_ = paddle.room.centre()[along];
            shot_.reset();
            return;
        }
        const Tick due = match.tick + ticks_in(arrival->seconds) + 1;
        if (!shot_ || shot_->ball != arrival->ball.id || match.tick >= shot_->arrival) {
            const double bias = random_.bell();
            shot_ = {arrival->ball.id, due, bias, ticks_in(slam_window / 2 + 0.03 * random_.bell())};
            next_look_ = match.tick + ticks_in(habits_.reaction);
            return;
        }
        if (!shot_->offset) shot_->offset = best_offset(match, paddle, *arrival);
        goal_ = arrival->ball.position[along] + shot_->bias * doubt(match, paddle, *arrival) - *shot_->offset;
        shot_->arrival = due;
        next_look_ = std::min(next_look_, due);
    }

    /// A standard deviation, in the court's units. What it acts on is always a reaction time old.
    double doubt(const Match& match, const Paddle& paddle, const Arrival& arrival) const {
        const Axis along = slide_axis(paddle.side);
        const Vec2 velocity = arrival.ball.velocity;
        const double haste = length(velocity) / (2 * paddle.top_speed);
        const double blur = (0.008 * length(velocity) + 0.022 * std::abs(velocity[along])) * haste +
                            0.01 * match.world.size[along] * std::min(arrival.bounces, 4);
        return habits_.error * blur * (1 + std::min(arrival.seconds + habits_.reaction, 2.0));
    }

    /// Where on the paddle to take the ball, so that it passes nearest to the aim. It keeps a margin
    /// for its own error, so it only blocks a hard ball.
    double best_offset(const Match& match, Paddle paddle, Arrival arrival) const {
        const std::optional<Vec2> aim = habits_.aim ? habits_.aim(match, player_) : std::nullopt;
        if (!aim) return 0;
        const Axis along = slide_axis(paddle.side);
        const Ball& ball = arrival.ball;
        arrival.seconds = 0;
        arrival.bounces = 0;
        const double furthest =
            std::clamp(reach(match.world, paddle) * 0.45 - 2.3 * doubt(match, paddle, arrival), 0.0,
                       habits_.furthest * paddle.length());
        if (furthest == 0) return 0;
        std::pair best{never, 0.0};
        for (int notch = -8; notch <= 8; ++notch) {
            const double offset = furthest * notch / 8;
            paddle.position[along] = ball.position[along] - offset;
            const Ball leaving = strike(paddle, ball, match.world.ball_radius);
            best = std::min(
                best, {nearest_pass(match.world, leaving, *aim) - habits_.relish * std::abs(offset), offset});
        }
        return best.second;
    }

    static double nearest_pass(const World& world, Ball ball, Vec2 aim) {
        double nearest = never;
        for (int leg = 0; leg < 100; ++leg) {
            const Vec2 from = ball.position;
            ball = ball_after(world, ball, 0.025);
            const Vec2 way = ball.position - from;
            if (dot(way, way) == 0) break;
            const double share = std::clamp(dot(aim - from, way) / dot(way, way), 0.0, 1.0);
            nearest = std::min(nearest, length(from + way * share - aim));
        }
        return nearest;
    }

    void press_towards_goal(const Match& match, const Paddle& paddle) {
        if (!goal_ || match.tick < pressed_at_ + shortest_press) return;
        const double way = *goal_ - paddle.position[slide_axis(paddle.side)];
        const double near_enough = key_ == 0 ? paddle.length() / 14 : paddle.top_speed * tick_seconds;
        const int key = std::abs(way) <= near_enough ? 0 : way > 0 ? full_push : -full_push;
        if (key != key_) pressed_at_ = match.tick;
        key_ = key;
    }

    bool is_lunging(Tick tick) const {
        if (habits_.slamming == Slamming::mashed) return tick % 20 < 10;  // six times a second
        if (habits_.slamming == Slamming::timed) return shot_ && tick >= shot_->arrival - shot_->lunge_ticks;
        return habits_.slamming == Slamming::held;
    }

    Player player_;
    Habits habits_;
    Random random_;
    KeyRamp ramp_;
    std::optional<Shot> shot_;
    std::optional<double> goal_;  // for the paddle's centre, along its side
    int key_ = 0;
    Tick pressed_at_ = 0;
    Tick next_look_ = 0;
};

}  // namespace pong
