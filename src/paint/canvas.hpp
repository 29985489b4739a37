#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "paint/font.hpp"
#include "pong/physics/world.hpp"
#include "storage/text.hpp"

// Screens draw by listing shapes on a canvas that has the window's shape, with +y down. Its unit is a CSS
// pixel in a small window, and grows with a large one.
namespace pong {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

/// From `a` at 0 to `b` at 1.
Colour mix(Colour a, Colour b, double share);
Colour faded(Colour colour, double opacity);

struct Palette {
    Colour background{0x0B, 0x10, 0x20};
    Colour dusk{0x16, 0x1F, 0x4A};  ///< a menu's background fades to this at its foot
    Colour panel{0x16, 0x1E, 0x38};
    Colour button{0x2A, 0x35, 0x58};
    Colour lines{0x2A, 0x35, 0x58};
    Colour quiet{0x9A, 0xA5, 0xC6};
    Colour bright{0xF4, 0xF6, 0xFB};
    Colour accent{0x56, 0xB4, 0xE9};
    Colour good{0x3D, 0xDC, 0x97};
    Colour bad{0xFF, 0x7A, 0x85};
    PerPlayer<Colour> players{{Colour{0x56, 0xB4, 0xE9}, Colour{0xF5, 0xA6, 0x23}}};
    bool is_high_contrast = false;
};

inline constexpr Palette high_contrast_palette{
    .background = {0, 0, 0},
    .dusk = {0, 0, 0},
    .panel = {0x24, 0x24, 0x24},
    .button = {0x3C, 0x3C, 0x3C},
    .lines = {0x70, 0x70, 0x70},
    .quiet = {0xE0, 0xE0, 0xE0},
    .bright = {0xFF, 0xFF, 0xFF},
    .accent = {0x70, 0xD8, 0xFF},
    .good = {0x50, 0xFF, 0xB0},
    .bad = {0xFF, 0xA0, 0xA8},
    .players = {{Colour{0x70, 0xD8, 0xFF}, Colour{0xFF, 0xD0, 0x30}}},
    .is_high_contrast = true,
};

/// With square corners it is snapped to whole pixels. With corners of half its size it is a disc.
struct Rect {
    Box box;
    Colour colour;
    double corner = 0;
};

/// A rectangle whose colour runs from its own at the top to another at the foot.
struct Gradient {
    Rect rect;
    Colour foot;
};

/// A line just inside a rectangle's edge.
struct Outline {
    Rect rect;
    double width = 0;
};

/// A line with round ends. Its width and colour run from one end's to the other's.
struct Stroke {
    struct End {
        Vec2 at;
        double width = 0;
        Colour colour;
    };
    End from;
    End to;
    double joint = 0;  ///< the width of a stroke that ended at `from`, whose round end is not painted twice
};

struct Triangle {
    std::array<Vec2, 3> corners;
    Colour colour;
};

/// What hangs from a line that runs from left to right, such as a range of hills.
struct Ribbon {
    std::vector<Vec2> edge;
    double depth = 0;  ///< below the edge, or above it if negative
    Colour colour;
    bool fades = false;  ///< to nothing at its depth
};

/// A light that fades from its centre to nothing at its radius.
struct Glow {
    Vec2 centre;
    double radius = 0;
    Colour colour;
};

/// The outline of a circle.
struct Ring {
    Vec2 centre;
    double radius = 0;  ///< to the middle of the line
    double width = 0;
    Colour colour;
};

/// One line of UTF-8.
struct Text {
    std::string text;
    Vec2 at;          ///< the middle of its left edge
    double size = 0;  ///< the font's em
    double width = 0;
    Colour colour;
    Face face = Face::regular;
    bool is_cut = false;  ///< some of it found no room, and it ends in an ellipsis

    Box box() const { return grown({at, at + Vec2{width, 0}}, {0, size / 2}); }
};

/// The shapes after it, up to the next of its kind, show only within this box.
struct Clip {
    Box box;
};

struct Canvas;

/// An opaque picture that depends only on its size, and so is painted once however many shapes it has.
struct Still {
    Box box;
    void (*draw)(Canvas&) = nullptr;  ///< fills a canvas of the box's size, whose unit is a pixel
    double corner = 0;
};

using Shape = std::variant<Rect, Gradient, Outline, Stroke, Triangle, Ribbon, Glow, Ring, Text, Still, Clip>;

enum class Align { left, centre, right };

struct TextStyle {
    double size = 0;
    Colour colour;
    Align align = Align::left;
    Face face = Face::regular;
};

/// One frame's picture, back to front.
struct Canvas {
    Vec2 size{1280, 720};
    Font* font = nullptr;  ///< needed for any text
    Palette palette;
    std::vector<Shape> shapes;

    Box whole() const { return {{}, size}; }

    void rect(const Box& box, Colour colour, double corner = 0) {
        shapes.emplace_back(Rect{box, colour, corner});
    }
    void gradient(const Box& box, Colour top, Colour foot, double corner = 0) {
        shapes.emplace_back(Gradient{{box, top, corner}, foot});
    }
    void outline(const Box& box, Colour colour, double corner, double width) {
        shapes.emplace_back(Outline{{box, colour, corner}, width});
    }
    void disc(Vec2 centre, double radius, Colour colour) {
        rect(grown({centre, centre}, radius), colour, radius);
    }
    void line(Vec2 from, Vec2 to, double width, Colour colour) {
        shapes.emplace_back(Stroke{{from, width, colour}, {to, width, colour}});
    }
    void ring(Vec2 centre, double radius, double width, Colour colour) {
        shapes.emplace_back(Ring{centre, radius, width, colour});
    }
    void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) { shapes.emplace_back(Triangle{{a, b, c}, colour}); }
    void arrow(Vec2 from, Vec2 to, Colour colour);

    /// `at` is halfway up the line, at the end or the middle that the style aligns.
    void text(std::string_view words, Vec2 at, const TextStyle& style);
    double width_of(std::string_view words, const TextStyle& style) const;

    /// Dims all that has been drawn so far.
    void veil(double opacity) { rect(whole(), faded(palette.background, opacity)); }
};

}  // namespace pong
