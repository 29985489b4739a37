#pragma once

#include "paint/canvas.hpp"

namespace pong {

inline constexpr double confetti_seconds = 5;

/// Confetti, this long after it was thrown. None is left after `confetti_seconds`.
void draw_confetti(Canvas& canvas, double seconds);

}  // namespace pong
