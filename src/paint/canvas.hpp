#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pong/physics/world.hpp"
#include "storage/text.hpp"

// Screens draw by listing shapes on a canvas of 1280 by 720, with +y down. The renderer scales it to the
// window.
namespace pong {

inline constexpr Vec2 canvas_size{1280, 720};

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
    Colour panel{0x14, 0x1B, 0x31};
    Colour lines{0x2A, 0x35, 0x58};
    Colour quiet{0x8C, 0x97, 0xB8};
    Colour bright{0xF4, 0xF6, 0xFB};
    Colour good{0x3D, 0xDC, 0x97};
    Colour bad{0xFF, 0x7A, 0x85};
    PerPlayer<Colour> players{{Colour{0x56, 0xB4, 0xE9}, Colour{0xF5, 0xA6, 0x23}}};
};

inline constexpr Palette high_contrast_palette{
    .background = {0, 0, 0},
    .panel = {0x24, 0x24, 0x24},
    .lines = {0x70, 0x70, 0x70},
    .quiet = {0xE0, 0xE0, 0xE0},
    .bright = {0xFF, 0xFF, 0xFF},
    .good = {0x50, 0xFF, 0xB0},
    .bad = {0xFF, 0xA0, 0xA8},
    .players = {{Colour{0x70, 0xD8, 0xFF}, Colour{0xFF, 0xD0, 0x30}}},
};

/// With square corners it is snapped to whole pixels. With corners of half its size it is a disc.
struct Rect {
    Box box;
    Colour colour;
    double corner = 0;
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
};

struct Triangle {
    std::array<Vec2, 3> corners;
    Colour colour;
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

enum class Weight { regular, bold };

/// One line of UTF-8, in a monospaced font.
struct Text {
    std::string text;
    Vec2 at;          ///< the middle of its left edge
    double size = 0;  ///< the font's em
    Colour colour;
    Weight weight = Weight::regular;
};

inline constexpr double character_width = 0.6;  ///< ems

using Shape = std::variant<Rect, Stroke, Triangle, Glow, Ring, Text>;

enum class Align { left, centre, right };

struct TextStyle {
    double size = 0;
    Colour colour;
    Align align = Align::left;
    Weight weight = Weight::regular;
};

/// One frame's picture, back to front.
struct Canvas {
    Palette palette;
    std::vector<Shape> shapes;

    void rect(const Box& box, Colour colour, double corner = 0) {
        shapes.emplace_back(Rect{box, colour, corner});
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
    void arrow(Vec2 from, Vec2 to, Colour colour);
    void text(std::string_view words, Vec2 at, const TextStyle& style);

    /// Text wrapped to a width, and cut short with an ellipsis after `most_lines`. Returns the y below it.
    double paragraph(std::string_view words, Vec2 at, double width, const TextStyle& style,
                     std::size_t most_lines = 99);

    /// Dims all that has been drawn so far.
    void veil(double opacity) { rect({{}, canvas_size}, faded(palette.background, opacity)); }
};

double text_width(std::string_view text, double size);

}  // namespace pong
