#pragma once

#include "ui/stage.hpp"

// What a court with a table, rackets or spin adds to the picture.
namespace pong {

/// The table with its legs, or the net.
void draw_table_part(Canvas& canvas, const Barrier& barrier, const View& view);

void draw_racket(Canvas& canvas, const Paddle& racket, const Box& on_canvas, Colour colour);

/// The ball's spin, where it will land, and a pointer if it is above the court.
void draw_ball_aids(Canvas& canvas, const Scene& scene, const View& view);

}  // namespace pong
