#include "game/key_ramp.hpp"

#include "pong/physics/step.hpp"

namespace pong {
namespace {

constexpr double tap_seconds = 1.0 / 12;  // five frames, the most that a tap of 70 ms can span
constexpr double tap_travel = 0.24;       // of the paddle's length
constexpr double rise_seconds = 0.03;     // from the end of a tap to full speed

/// The share of its top speed at which a paddle moves, this long into a press.
double share_of_speed(double seconds, const Paddle& paddle, double pace) {
    const double full_travel = paddle.top_speed * pace * tap_seconds;
    if (full_travel <= tap_travel * paddle.length()) return 1;
    const double mean = tap_travel * paddle.length() / full_travel;
    const double gentle = mean * (0.7 + 0.6 * std::min(seconds / tap_seconds, 1.0));
    return std::min(gentle + std::max(seconds - tap_seconds, 0.0) / rise_seconds, 1.0);
}

}  // namespace

Input KeyRamp::ease(Input keys, const Paddle& paddle, double pace) {
    for (const Axis axis : both_axes) {
        if (axis != slide_axis(paddle.side) && !is_racket(paddle)) continue;
        int& push = axis == Axis::x ? keys.x : keys.y;
        Press& press = presses_[axis];
        press = {push, push == press.push && push != 0 ? press.ticks + 1 : 0};
        const double share = share_of_speed((press.ticks + 0.5) * tick_seconds / pace, paddle, pace);
        push = static_cast<int>(push * std::max(share, 0.01));
    }
    return keys;
}

}  // namespace pong
