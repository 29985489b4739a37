#pragma once

#include "ui/picture/court_picture.hpp"

namespace pong {

/// The picture of the 1972 board: white on black, square, and with no effects.
void draw_arcade(Canvas& canvas, const Scene& scene, const CourtView& view, const Settings& settings,
                 Detail detail);

}  // namespace pong
