#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pong {

/// The fixed-width face is for tables of numbers.
enum class Face { regular, bold, fixed, count };

/// A character's picture. It is placed in pixels from the pen, which is on the baseline.
struct Glyph {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> cover;  ///< 0 to 255, row by row
};

/// Measures and draws characters, each given as its UTF-8.
class Font {
public:
    virtual ~Font() = default;

    /// How far it moves the pen, in ems.
    virtual double advance(std::string_view character, Face face) = 0;

    /// With an em of `pixels`, and the pen `shift` of the way across its pixel. It lasts until the next call.
    virtual const Glyph& glyph(std::string_view character, Face face, double pixels, double shift) = 0;

    /// Whether it would be drawn as itself, and not as an empty box.
    virtual bool has(char32_t character) = 0;
};

}  // namespace pong
