#pragma once

#include <string_view>

#include "paint/canvas.hpp"

namespace pong {

/// Digits, or the letters of the logo, in blocks three cells wide and five high. `top` is on their top edge.
void draw_block_text(Canvas& canvas, std::string_view text, Vec2 top, double cell, Colour colour,
                     Align align);

}  // namespace pong
