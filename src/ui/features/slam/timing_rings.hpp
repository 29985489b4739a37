#pragma once

#include "ui/play/court_picture.hpp"

namespace pong {

/// A ring closes on the one round the paddle as a ball comes. They meet, and light up, while a tap would
/// slam.
void draw_timing_rings(const Drawing& drawing, Player player);

}  // namespace pong
