#pragma once

#include <deque>

#include "pong/game/match.hpp"

namespace pong {

/// The last few seconds of the ball that the lab is watching.
class LabLog {
public:
    struct Sample {
        Tick tick = 0;
        Vec2 position;
        double kinetic = 0;  ///< per unit mass, spin included
        double potential = 0;
        bool is_on_path = true;  ///< false once the ball has been replaced or moved by hand
    };

    static constexpr Tick span = Tick{6} * ticks_per_second;

    /// Adds the present, and forgets whatever is not before it.
    void observe(const Match& match, const Ball* ball) {
        while (!samples_.empty() && samples_.back().tick >= match.tick) samples_.pop_back();
        while (!samples_.empty() && samples_.front().tick < match.tick - span) samples_.pop_front();
        if (ball == nullptr) return break_path();
        samples_.push_back({match.tick, ball->position, kinetic_energy(match.world, *ball),
                            match.world.gravity * ball->position.y});
    }

    void break_path() {
        for (Sample& sample : samples_) sample.is_on_path = false;
    }

    const std::deque<Sample>& samples() const { return samples_; }

    /// Of moving and of turning. A hollow ball's moment of inertia is 2/3·m·r².
    static double kinetic_energy(const World& world, const Ball& ball) {
        const double rim_speed = ball.spin * world.ball_radius;
        return dot(ball.velocity, ball.velocity) / 2 + rim_speed * rim_speed / 3;
    }

private:
    std::deque<Sample> samples_;
};

}  // namespace pong
