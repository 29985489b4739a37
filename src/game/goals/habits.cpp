#include "game/goals/habits.hpp"

#include <algorithm>

#include "game/goals/twist.hpp"
#include "game/slam/slam.hpp"
#include "game/slam/slam_tactics.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

// Each habit changes one part of the computer's usual play.

class Camper : public SlamTactics {
public:
    Vec2 home(const World& /*world*/, const Paddle& paddle, Vec2 /*start*/) const override {
        return paddle.room.low;
    }
};

class HighCamper : public SlamTactics {
public:
    Vec2 home(const World& /*world*/, const Paddle& paddle, Vec2 /*start*/) const override {
        return paddle.room.high;
    }
};

class HighAimer : public SlamTactics {
public:
    Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override {
        constexpr int notches = 12;
        constexpr double furthest = 0.35;  // of the reach
        Plan plan = SlamTactics::plan(court, world, player, arrival, skill, random);
        plan.swing = {};  // a curve or a slam would spoil the aim
        plan.lunge_ticks = 0;
        Paddle paddle = world.paddles[player].value();
        const Paddle& rival = world.paddles[other(player)].value();
        const Axis along = slide_axis(paddle.side);
        double highest = 0;
        for (int notch = -notches; notch <= notches; ++notch) {
            const double offset = furthest * reach(world, paddle) * notch / notches;
            paddle.position[along] = arrival.ball.position[along] - offset;
            const std::optional<Arrival> reply =
                forecast(world, strike(paddle, arrival.ball, world.ball_radius), rival);
            if (!reply || reply->ball.position[slide_axis(rival.side)] <= highest) continue;
            highest = reply->ball.position[slide_axis(rival.side)];
            plan.offset = offset;
        }
        return plan;
    }

    /// A ball that it misjudged would not go where it was aimed. So it is beaten by a run, and seldom by an
    /// error.
    double error(const Court& court, const Match& match, const Paddle& paddle, const Arrival& arrival,
                 const Skill& skill) const override {
        constexpr double care = 0.25;
        return care * SlamTactics::error(court, match, paddle, arrival, skill);
    }
};

class Chaser : public SlamTactics {
public:
    std::optional<Arrival> next_arrival(const Match& match, const Paddle& paddle,
                                        const Skill& skill) const override {
        std::optional<Arrival> arrival = SlamTactics::next_arrival(match, paddle, skill);
        if (!arrival) return std::nullopt;
        const Ball& ball = *std::ranges::find(match.world.balls, arrival->ball.id, &Ball::id);
        arrival->ball.position[slide_axis(paddle.side)] = ball.position[slide_axis(paddle.side)];
        return arrival;
    }
};

class Slammer : public SlamTactics {
public:
    Vec2 home(const World& /*world*/, const Paddle& paddle, Vec2 /*start*/) const override {
        return paddle.position;
    }

    Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override {
        Plan plan = SlamTactics::plan(court, world, player, arrival, skill, random);
        plan.lunge_ticks = static_cast<Tick>(slam_window / 2 * ticks_per_second);
        return plan;
    }
};

class Echo : public SlamTactics {
public:
    Vec2 home(const World& world, const Paddle& /*paddle*/, Vec2 /*start*/) const override {
        return world.paddles[Player::one].value().position;
    }
};

}  // namespace

const Tactics* habit_tactics(const Court& court, const Match& match, const Paddle& paddle) {
    static const Camper camper;
    static const HighCamper high_camper;
    static const HighAimer high_aimer;
    static const Chaser chaser;
    static const Slammer slammer;
    static const Echo echo;
    if (!court.goal || !court.goal->habit) return nullptr;
    if (paddle.side != court.world.paddles[Player::two].value().side) return nullptr;
    switch (*court.goal->habit) {
        case Habit::camps:
            if (twist_in_force(court, match) == Twist::moves) return &high_camper;
            return &camper;
        case Habit::high: return &high_aimer;
        case Habit::chases: return &chaser;
        case Habit::slams: return &slammer;
        case Habit::echoes: return &echo;
    }
    return nullptr;
}

}  // namespace pong
