#pragma once

#include <vector>

#include "game/computer/opponent.hpp"
#include "game/key_ramp.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {

/// A way for player 1 to play with no thought, and with no delay or error.
struct FixedStrategy {
    Vec2 place;            // where it rests, from its end of the table
    bool follows = false;  // it keeps level with the ball
    Input swing;           // keys held as the ball arrives

    Input decide(const Court& court, const Match& match, KeyRamp& ramp) const {
        const Paddle& racket = match.world.paddles[Player::one].value();
        Vec2 target = table_of(match.world).value().spot(Side::left, 1) + place;
        bool swings = false;
        if (match.phase == Phase::rally && !match.world.balls.empty()) {
            const Ball& ball = match.world.balls.front();
            if (follows) target.y = ball.position.y;
            swings = swing != Input{} && match.striker == Player::two &&
                     ball.position.x + ball.velocity.x * swing_seconds < racket.position.x;
        }
        const Input keys = ramp.ease(swings ? swing : Input{}, racket, court.pace);
        return swings ? keys : steer_towards(racket, target);
    }

    static constexpr double swing_seconds = 0.08;
};

/// A grid of resting places, and a follower at each distance, each with each of the nine ways to hold the
/// keys.
inline std::vector<FixedStrategy> fixed_strategies() {
    std::vector<FixedStrategy> all;
    for (const double x : {-0.6, -0.45, -0.3, -0.15, 0.0, 0.2, 0.5}) {
        for (const int forward : {-full_push, 0, full_push}) {
            for (const int up : {-full_push, 0, full_push}) {
                for (const double y : {0.13, 0.22, 0.32, 0.45}) all.push_back({{x, y}, false, {forward, up}});
                all.push_back({{x, 0.3}, true, {forward, up}});
            }
        }
    }
    return all;
}

struct Outcome {
    int points = 0;
    int won = 0;
    int strokes = 0;  // player 1's returns
    int landed = 0;
};

template <class Strategy = FixedStrategy>
Outcome play_against(PlayerKind level, const Court& court, Strategy strategy, int points) {
    Outcome outcome;
    for (std::uint64_t seed = 1; outcome.points < points; ++seed) {
        Match match = start_match(court, seed);
        Opponent rival(level, Player::two, seed);
        KeyRamp ramp;
        Events events;
        while (match.phase != Phase::over && outcome.points < points) {
            const bool was_due = match.due == Due::stroke;
            const int returns = match.returns;
            step(court, match, {{strategy.decide(court, match, ramp), rival.decide(court, match)}}, events);
            if (match.striker == Player::one && match.returns > returns) ++outcome.strokes;
            if (match.striker == Player::one && match.rally > 0 && !was_due && match.due == Due::stroke)
                ++outcome.landed;
            if (events.ruling && events.ruling->scorer) ++outcome.points;
            if (events.ruling && events.ruling->scorer == Player::one) ++outcome.won;
        }
    }
    return outcome;
}

}  // namespace pong
