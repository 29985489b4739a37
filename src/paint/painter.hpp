#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "paint/canvas.hpp"
#include "paint/disc_stamps.hpp"

namespace pong {

/// How the canvas sits in a window: as large as fits, and centred.
struct Placement {
    Vec2 offset;
    double scale = 1;

    static Placement within(int width, int height);
    Vec2 point(Vec2 on_canvas) const { return offset + on_canvas * scale; }
};

/// A character's picture in 32-bit ARGB, of which only the alpha is used. A space has no width.
struct Glyph {
    const std::uint32_t* pixels = nullptr;
    int width = 0;
    int height = 0;
    int row_length = 0;  ///< pixels from one row to the next
};

/// Draws a character at a size in pixels. The glyph need only last until the next call.
using Font = std::function<Glyph(std::string_view character, int pixels, Weight weight)>;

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

/// The pixels that a shape can touch.
PixelArea area_of(const Shape& shape, const Placement& placement);

/// Paints shapes into one area of the window. SDL's own drawing has no smooth edges, so here a pixel is
/// covered by as much as its distance from the shape's outline says.
class Painter {
public:
    explicit Painter(Font font) : font_(std::move(font)) {}

    void begin(const PixelArea& area, const Placement& placement, Colour background);
    void paint(const Shape& shape);

    /// Opaque 32-bit ARGB, row by row, as wide as the area.
    const std::uint32_t* pixels() const { return pixels_.data(); }

private:
    void paint(const Rect& rect, const PixelArea& area);
    void paint_disc(Vec2 centre, double radius, Colour colour, const PixelArea& area);
    void paint(const Stroke& stroke, const PixelArea& area);
    void paint(const Triangle& triangle, const PixelArea& area);
    void paint(const Glow& glow, const PixelArea& area);
    void paint(const Ring& ring, const PixelArea& area);
    void paint(const Text& text, const PixelArea& area);

    std::uint32_t& pixel(int x, int y) {
        return pixels_[static_cast<std::size_t>((y - area_.top) * area_.width() + x - area_.left)];
    }
    void fill(int left, int right, int y, Colour colour);

    Font font_;
    DiscStamps stamps_;
    PixelArea area_;
    Placement placement_;
    std::vector<std::uint32_t> pixels_;
};

}  // namespace pong
