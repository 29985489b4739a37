#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>

#include "game/replay/playback.hpp"
#include "pong/game/match.hpp"
#include "ui/features/lab/bodies.hpp"

namespace pong {

/// The last few seconds of the ball that the lab is watching.
class LabLog {
public:
    struct Sample {
        Tick tick = 0;
        Vec2 position;
        double kinetic = 0;
        double potential = 0;
        bool is_on_path = true;  ///< false once the ball has been replaced or moved by hand
    };

    static constexpr Tick span = Tick{6} * ticks_per_second;

    /// Adds the present, and forgets whatever is not before it.
    void observe(const Match& match, const Ball* ball) {
        while (!samples_.empty() && samples_.back().tick >= match.tick) samples_.pop_back();
        while (!samples_.empty() && samples_.front().tick < match.tick - span) samples_.pop_front();
        if (ball == nullptr) return break_path();
        samples_.push_back({match.tick, ball->position, kinetic_energy_of(match.world, *ball),
                            potential_energy_of(match.world, *ball)});
    }

    void break_path() {
        for (Sample& sample : samples_) sample.is_on_path = false;
    }

    const std::deque<Sample>& samples() const { return samples_; }

private:
    std::deque<Sample> samples_;
};

/// What has changed the total momentum of a court with discs, so that the lab can name the cause even when
/// it does not freeze.
class PushLog {
public:
    /// Call after each tick.
    void observe(const Match& match, const Events& events);

    /// Call before the match is given a world that was changed by hand.
    void observe_change(const Match& match, const World& changed);

    /// Call after each tick of a replay, which makes such changes itself.
    void observe_recorded_change(const Playback& playback);

    void forget_after(Tick tick);

    /// A sentence that names the cause, or nothing if there has been no push.
    std::string_view latest() const;

private:
    void add(Tick tick, std::string cause);

    std::map<Tick, std::string> causes_;
};

}  // namespace pong
