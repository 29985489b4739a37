#pragma once

#include <cstdint>
#include <vector>

#include "sdl/glyphs.hpp"
#include "sdl/window.hpp"

namespace pong {

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool is_empty() const { return right <= left || bottom <= top; }
};

constexpr Area intersection(const Area& a, const Area& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

/// The pixels that a shape can touch.
Area area_of(const Shape& shape, const Placement& placement);

/// Paints shapes into one area of the window. SDL's own drawing has no smooth edges, so here a pixel is
/// covered by as much as its distance from the shape's outline says.
class Painter {
public:
    void begin(const Area& area, const Placement& placement, Colour background);
    void paint(const Shape& shape);

    /// 32-bit RGB, row by row, as wide as the area.
    const std::uint32_t* pixels() const { return pixels_.data(); }

private:
    void paint(const Rect& rect, const Area& area);
    void paint(const Stroke& stroke, const Area& area);
    void paint(const Triangle& triangle, const Area& area);
    void paint(const Glow& glow, const Area& area);
    void paint(const Text& text, const Area& area);

    std::uint32_t& pixel(int x, int y) {
        return pixels_[static_cast<std::size_t>((y - area_.top) * area_.width() + x - area_.left)];
    }
    void fill(int left, int right, int y, Colour colour);

    Glyphs glyphs_;
    Area area_;
    Placement placement_;
    std::vector<std::uint32_t> pixels_;
};

}  // namespace pong
