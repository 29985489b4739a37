#pragma once

#include "pong/game/input.hpp"

namespace pong {

/// A key is all or nothing, so at full speed even a short tap would overshoot. This starts each press gently.
class KeyRamp {
public:
    /// Call on every tick. `pace` is simulated seconds to a real one, since a tap is timed by the hand.
    Input ease(Input keys, const Paddle& paddle, double pace);

private:
    struct Press {
        int push = 0;
        int ticks = 0;  // for which it has been held
    };

    EnumArray<Axis, Press, 2> presses_;
};

}  // namespace pong
