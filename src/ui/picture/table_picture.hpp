#pragma once

#include "ui/match/presenter.hpp"

// What a court with a table, rackets or spin adds to the picture.
namespace pong {

/// The table with its legs, or the net.
void draw_table_part(Canvas& canvas, const Barrier& barrier, const CourtView& view);

void draw_racket(Canvas& canvas, const Paddle& racket, const Box& on_canvas, Colour colour);

/// The ball's spin, and where it will land.
void draw_ball_aids(Canvas& canvas, const Scene& scene, const CourtView& view);

/// A pointer to a ball that is above the court.
void draw_high_ball(Canvas& canvas, const Scene& scene, const CourtView& view);

}  // namespace pong
