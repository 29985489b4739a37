#pragma once

#include "paint/canvas.hpp"
#include "ui/picture/court_view.hpp"

namespace pong {

/// A rim round a darker face, so that a plain ball stays the brightest thing. `at` is on the canvas.
void draw_disc(Canvas& canvas, Vec2 at, double radius);

/// In the arcade look a disc is a stack of scan lines that fills `box`.
void draw_blocky_disc(Canvas& canvas, const Box& box, Colour colour);

}  // namespace pong
