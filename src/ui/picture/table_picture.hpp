#pragma once

#include "ui/picture/court_picture.hpp"

namespace pong {

/// Whichever of these the court has: a table and net, whose serve it is, the ball's spin, where it will land,
/// and a pointer to it when it is above the court.
void draw_table_tennis(Canvas& canvas, const Scene& scene, const CourtView& view, Detail detail);

void draw_racket(Canvas& canvas, const Paddle& racket, const Box& on_canvas, Colour colour);

}  // namespace pong
