#pragma once

#include "paint/painter.hpp"

namespace pong {

/// The pixels of a whole canvas, row by row.
inline std::vector<std::uint32_t> painted(const Canvas& canvas, double scale, const PixelArea& window) {
    std::vector<PixelArea> areas;
    find_areas(canvas, scale, window, areas);
    Painter painter;
    painter.begin(canvas, scale, window);
    for (std::size_t place = 0; place < areas.size(); ++place)
        painter.paint_within(canvas.shapes[place], areas[place]);
    return {painter.pixels(), painter.pixels() + std::ptrdiff_t{window.width()} * window.height()};
}

}  // namespace pong
