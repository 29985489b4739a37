#include "ui/features/arcade/blocky_shapes.hpp"

namespace pong {

void draw_blocky_disc(Canvas& canvas, const Box& box, Colour colour) {
    constexpr int lines = 9;
    for (int line = 0; line < lines; ++line) {
        const double height = (2 * line + 1.0) / lines - 1;  // in radii from the centre
        const Vec2 size{box.size().x * std::sqrt(1 - height * height), box.size().y / lines + 0.5};
        canvas.rect(box_around(box.centre() + Vec2{0, height * box.size().y / 2}, size), colour);
    }
}

void draw_blocky_line(Canvas& canvas, Vec2 from, Vec2 to, Vec2 block, Colour colour) {
    constexpr double most_steps = 64;
    const int steps =
        static_cast<int>(std::clamp(length(to - from) / std::max(block.y / 2, 3.0), 1.0, most_steps));
    const Vec2 stride = (to - from) / steps;
    const Vec2 size{std::max(block.x, std::abs(stride.x)), std::max(block.y, std::abs(stride.y))};
    for (int step = 0; step <= steps; ++step) canvas.rect(box_around(from + stride * step, size), colour);
}

}  // namespace pong
