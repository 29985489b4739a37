#include "ui/play/picture/court_palette.hpp"

namespace pong {
namespace {

/// 0xRRGGBB, shaded or tinted until its luminance is within the limits.
Colour toned(std::uint32_t rgb, double darkest, double lightest) {
    Colour colour{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                  static_cast<std::uint8_t>(rgb)};
    while (luminance(colour) > lightest) colour = mix(colour, {0, 0, 0}, 0.05);
    while (luminance(colour) < darkest) colour = mix(colour, {255, 255, 255}, 0.05);
    return colour;
}

Colour toned_to_stand_out(std::uint32_t rgb) {
    return toned(rgb, 0.25, 0.72);
}

}  // namespace

double luminance(Colour colour) {
    const auto light = [](int part) { return std::pow(part / 255.0, 2.2); };
    return 0.2126 * light(colour.red) + 0.7152 * light(colour.green) + 0.0722 * light(colour.blue);
}

std::optional<Colour> barrier_colour(const Colours& colours, std::size_t barrier) {
    const auto rgb = barrier < colours.barriers.size() ? colours.barriers[barrier] : std::nullopt;
    return rgb ? std::optional(toned_to_stand_out(*rgb)) : std::nullopt;
}

Palette with_court_colours(Palette palette, const Colours& colours) {
    if (colours.background) {
        palette.background = toned(*colours.background, 0, 0.015);
        palette.lines = mix(palette.background, palette.quiet, 0.3);
    }
    if (colours.lines) palette.lines = toned(*colours.lines, 0.03, 0.1);
    if (colours.background || colours.lines) {
        palette.panel = mix(palette.background, palette.lines, 0.2);
        palette.button = mix(palette.background, palette.lines, 0.7);
    }
    for (const Player player : both_players) {
        if (const auto& rgb = colours.paddles[player]) palette.players[player] = toned_to_stand_out(*rgb);
    }
    return palette;
}

}  // namespace pong
