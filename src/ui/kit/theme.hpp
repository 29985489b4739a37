#pragma once

#include "paint/canvas.hpp"

namespace pong {

/// All text is in one of these. `figures` has a fixed width, for tables of numbers and for code.
enum class Style { small, body, strong, heading, title, figures, count };

inline constexpr double least_text_size = 14;
inline constexpr double rounding = 10;  ///< of buttons and panels

/// A phone, either way up. It has smaller text and margins.
inline bool is_compact(const Canvas& canvas) {
    return std::min(canvas.size.x, canvas.size.y) < 560;
}

inline bool is_upright(const Canvas& canvas) {
    return canvas.size.y > canvas.size.x;
}

/// Between the window's edge and what is on it.
inline double margin_of(const Canvas& canvas) {
    return is_compact(canvas) ? 12 : 32;
}

TextStyle styled(const Canvas& canvas, Style style, Colour colour, Align align = Align::left);

/// In the style's own colour, which is quiet for small text and bright for the rest.
TextStyle styled(const Canvas& canvas, Style style, Align align = Align::left);

/// The dusk behind a menu. Over a picture, it lets through what `opacity` leaves.
void draw_backdrop(Canvas& canvas, double opacity = 1);

/// The ground for a group of things.
void draw_panel(Canvas& canvas, const Box& box);

}  // namespace pong
