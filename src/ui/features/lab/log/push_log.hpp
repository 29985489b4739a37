#pragma once

#include <map>
#include <string>
#include <string_view>

#include "game/replay/playback.hpp"

namespace pong {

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
