#include "ui/picture/disc_picture.hpp"

#include <algorithm>
#include <cmath>

namespace pong {
namespace {

/// The painter keeps stamps of true circles for one size at a time, and discs of many sizes would have it
/// make each afresh. A square whose corners all but meet is painted directly, and looks the same.
void draw_circle(Canvas& canvas, Vec2 at, double radius, Colour colour) {
    canvas.rect(grown({at, at}, radius), colour, radius - 0.01);
}

}  // namespace

void draw_disc(Canvas& canvas, Vec2 at, double radius) {
    const Palette& palette = canvas.palette;
    const double rim = std::clamp(radius / 8, 2.0, 5.0);
    draw_circle(canvas, at, radius, mix(palette.background, palette.quiet, 0.9));
    if (radius > 2 * rim) draw_circle(canvas, at, radius - rim, mix(palette.background, palette.quiet, 0.4));
}

void draw_blocky_disc(Canvas& canvas, const Box& box, Colour colour) {
    constexpr int lines = 9;
    for (int line = 0; line < lines; ++line) {
        const double height = (2 * line + 1.0) / lines - 1;  // in radii from the centre
        const Vec2 size{box.size().x * std::sqrt(1 - height * height), box.size().y / lines + 0.5};
        canvas.rect(box_around(box.centre() + Vec2{0, height * box.size().y / 2}, size), colour);
    }
}

}  // namespace pong
