#include "game/key_ramp.hpp"

#include "pong/physics/step.hpp"

namespace pong {
namespace {

constexpr double tap_seconds = 1.0 / 12;   // five frames, the most that a tap of 70 ms can span
constexpr double tap_travel = 0.24;        // of the paddle's length
constexpr double rise_seconds = 1.0 / 60;  // from the end of a tap to full speed

/// The share of its top speed at which a paddle moves, this long into a press.
/// It rises in a few steps and not smoothly, since a replay stores every change.
double share_of_speed(double seconds, const Paddle& paddle, double pace) {
    const double full_travel = paddle.top_speed * pace * tap_seconds;
    if (full_travel <= tap_travel * paddle.length() || seconds >= tap_seconds + rise_seconds) return 1;
    const double mean = tap_travel * paddle.length() / full_travel;
    return seconds < tap_seconds ? mean : (mean + 1) / 2;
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
