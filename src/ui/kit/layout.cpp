#include "ui/kit/layout.hpp"

namespace pong {
namespace {

Box cut_start(Box& from, Axis axis, double length) {
    Box strip = from;
    strip.high[axis] = from.low[axis] = std::min(from.low[axis] + length, from.high[axis]);
    return strip;
}

Box cut_end(Box& from, Axis axis, double length) {
    Box strip = from;
    strip.low[axis] = from.high[axis] = std::max(from.high[axis] - length, from.low[axis]);
    return strip;
}

}  // namespace

Vec2 canvas_size_for(Vec2 window, Growth growth) {
    constexpr double least_side = 320;
    window = {std::max(window.x, 1.0), std::max(window.y, 1.0)};
    const double shorter = std::min(window.x, window.y);
    const double longer = std::max(window.x, window.y);
    const double excess = std::min(longer / 1280, shorter / 720);
    if (excess > 1) return window / (growth == Growth::slowly ? std::sqrt(excess) : excess);
    return window / std::min(shorter / least_side, 1.0);
}

Box cut_top(Box& from, double height) {
    return cut_start(from, Axis::y, height);
}
Box cut_bottom(Box& from, double height) {
    return cut_end(from, Axis::y, height);
}
Box cut_left(Box& from, double width) {
    return cut_start(from, Axis::x, width);
}
Box cut_right(Box& from, double width) {
    return cut_end(from, Axis::x, width);
}

Box cell_of(const Box& row, std::size_t index, std::size_t count) {
    const double pitch = (row.size().x + spacing) / static_cast<double>(count);
    const double left = row.low.x + pitch * static_cast<double>(index);
    return {{left, row.low.y}, {left + pitch - spacing, row.high.y}};
}

Box at_most(const Box& box, Vec2 size) {
    return within(box_around(box.centre(), size), box);
}

Box kept_inside(const Box& box, const Box& limit) {
    return box_around(nearest_in(grown(limit, box.size() / -2), box.centre()), box.size());
}

}  // namespace pong
