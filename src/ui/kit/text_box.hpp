#pragma once

#include <string_view>

#include "paint/canvas.hpp"

// Text that is measured, and wraps or shrinks to fit, and the block letters of the score.
namespace pong {

inline constexpr double line_spacing = 1.35;  ///< ems

/// The height that the words take when wrapped to this width. It is 0 for none.
double text_height(const Canvas& canvas, std::string_view words, double width, const TextStyle& style);

/// Draws the words halfway up a box. They wrap if it is high enough, or else shrink as far as is readable,
/// or else end in an ellipsis.
void draw_text(Canvas& canvas, std::string_view words, const Box& box, TextStyle style);

/// One line as near to a point as it can be while it stays inside the limit. Gives its box.
Box draw_label(Canvas& canvas, std::string_view words, Vec2 centre, const Box& limit, TextStyle style);

/// Digits, or the letters of the logo, in blocks three cells wide and five high. `top` is on their top edge.
void draw_block_text(Canvas& canvas, std::string_view text, Vec2 top, double cell, Colour colour,
                     Align align);

}  // namespace pong
