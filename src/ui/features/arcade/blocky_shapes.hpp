#pragma once

#include "paint/canvas.hpp"

// Round and slanting things, as the 1972 board might have drawn them.
namespace pong {

inline constexpr Colour board_grey{199, 199, 199};

/// A stack of scan lines that fills `box`.
void draw_blocky_disc(Canvas& canvas, const Box& box, Colour colour);

/// A staircase of blocks of this size.
void draw_blocky_line(Canvas& canvas, Vec2 from, Vec2 to, Vec2 block, Colour colour);

}  // namespace pong
