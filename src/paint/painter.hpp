#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "paint/canvas.hpp"
#include "paint/disc_stamps.hpp"

namespace pong {

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
struct PixelArea {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool is_empty() const { return right <= left || bottom <= top; }
};

constexpr PixelArea intersection(const PixelArea& a, const PixelArea& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

/// The smallest area that holds both.
constexpr PixelArea enclosing(const PixelArea& a, const PixelArea& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

/// Finds the pixels that each shape can touch, at `scale` pixels to a unit, within `window` and its clip.
void find_areas(const Canvas& canvas, double scale, const PixelArea& window, std::vector<PixelArea>& areas);

/// Paints shapes into one area of the window. SDL's own drawing has no smooth edges, so here a pixel is
/// covered by as much as its distance from the shape's outline says.
class Painter {
public:
    /// Fills the area with the canvas's background. `scale` is in pixels to a unit. The canvas must last
    /// until the area is painted.
    void begin(const Canvas& canvas, double scale, const PixelArea& area);

    /// `reach` is the shape's, from `find_areas`.
    void paint_within(const Shape& shape, const PixelArea& reach);

    /// Opaque 32-bit ARGB, row by row, as wide as the area.
    const std::uint32_t* pixels() const { return pixels_.data(); }

private:
    struct PaintedStill {
        decltype(Still::draw) draw = nullptr;
        PixelArea area;  // from 0, 0
        std::vector<std::uint32_t> pixels;

        bool shows(const Still& still, double scale) const;
    };

    void paint(const Rect& rect, const PixelArea& area);
    void paint_disc(Vec2 centre, double radius, Colour colour, const PixelArea& area);
    void paint(const Gradient& gradient, const PixelArea& area);
    void paint(const Outline& outline, const PixelArea& area);
    void paint(const Clip& /*clip*/, const PixelArea& /*area*/) {}
    void paint(const Stroke& stroke, const PixelArea& area);
    void paint(const Triangle& triangle, const PixelArea& area);
    void paint(const Ribbon& ribbon, const PixelArea& area);
    void paint(const Glow& glow, const PixelArea& area);
    void paint(const Ring& ring, const PixelArea& area);
    void paint(const Text& text, const PixelArea& area);
    void paint(const Still& still, const PixelArea& area);
    const PaintedStill& painted_once(const Still& still);

    std::uint32_t& pixel(int x, int y) {
        return pixels_[static_cast<std::size_t>((y - area_.top) * area_.width() + x - area_.left)];
    }
    void fill(int left, int right, int y, Colour colour);

    const Canvas* canvas_ = nullptr;
    std::vector<PaintedStill> stills_;
    DiscStamps stamps_;
    PixelArea area_;
    double scale_ = 1;
    std::vector<std::uint32_t> pixels_;
};

}  // namespace pong
