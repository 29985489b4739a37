#pragma once

#include "paint/canvas.hpp"
#include "pong/game/court.hpp"

namespace pong {

/// A court in small, as it is before the first serve.
void draw_miniature(Canvas& canvas, const Court& court, const Box& area);

void draw_padlock(Canvas& canvas, Vec2 centre);

}  // namespace pong
