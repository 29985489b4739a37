#pragma once

#include "paint/canvas.hpp"

// Arithmetic on pixels of opaque 32-bit ARGB.
namespace pong::pixel_maths {

constexpr std::uint32_t packed(Colour colour) {
    return 0xFF000000U | std::uint32_t{colour.red} << 16U | std::uint32_t{colour.green} << 8U | colour.blue;
}

/// `weight` runs from 0 to 256. Red and blue are far enough apart to share one multiplication.
constexpr std::uint32_t blended(std::uint32_t under, std::uint32_t over, std::uint32_t weight) {
    const std::uint32_t red_blue = ((over & 0xFF00FFU) * weight + (under & 0xFF00FFU) * (256 - weight)) >> 8U;
    const std::uint32_t green = ((over & 0xFF00U) * weight + (under & 0xFF00U) * (256 - weight)) >> 8U;
    return 0xFF000000U | (red_blue & 0xFF00FFU) | (green & 0xFF00U);
}

inline void blend(std::uint32_t& pixel, Colour colour, double cover) {
    if (cover > 0)
        pixel = blended(pixel, packed(colour),
                        static_cast<std::uint32_t>(std::min(cover, 1.0) * colour.alpha * (256.5 / 255)));
}

/// Rounds down. The limit keeps a shape that is far off the screen within an int.
inline int whole(double pixels) {
    constexpr int limit = 1 << 20;
    return static_cast<int>(std::clamp<double>(pixels, -limit, limit) + limit) - limit;
}

inline Vec2 centre_of(int x, int y) {
    return {x + 0.5, y + 0.5};
}

}  // namespace pong::pixel_maths
