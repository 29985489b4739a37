#pragma once

#include <algorithm>
#include <cmath>

#include "pong/physics/step.hpp"

namespace pong {

/// Turns real time, which comes in uneven frames, into whole ticks.
class FixedClock {
public:
    /// A frame longer than this is a stall or a suspend, and the rest of it is dropped.
    static constexpr double longest_frame = 0.1;

    /// How many ticks are due after `seconds` of real time, with `pace` simulated seconds to a real one.
    int advance(double seconds, double pace) {
        owed_ += std::clamp(seconds, 0.0, longest_frame) * pace * ticks_per_second;
        const double due = std::floor(owed_);
        owed_ -= due;
        return static_cast<int>(due);
    }

    /// How far through the latest tick to draw, from 0 to 1.
    double blend() const { return owed_; }

private:
    double owed_ = 0;  // ticks
};

}  // namespace pong
