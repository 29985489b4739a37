#include "sdl/spare_font.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace pong {
namespace {

/// ASCII from space to underscore, three dots wide and five high. Each octal digit is a row, from the top.
constexpr std::array<int, 64> spare_shapes = {
    000000, 022202, 055000, 057575, 036236, 051245, 025253, 022000,  // space ! " # $ % & '
    012221, 042224, 005250, 002720, 000024, 000700, 000002, 011244,  // ( ) * + , - . /
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122,  // 0 to 7
    075757, 075717, 002020, 002024, 012421, 007070, 042124, 061202,  // 8 9 : ; < = > ?
    025743, 025755, 065656, 034443, 065556, 074647, 074644, 034553,  // @, A to G
    055755, 072227, 011152, 055655, 044447, 057755, 065555, 025552,  // H to O
    065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775,  // P to W
    055255, 055222, 071247, 032223, 044211, 062226, 025000, 000007,  // X Y Z, brackets and the rest
};

int spare_shape(std::string_view character) {
    constexpr int small_square = 000660;
    if (character.size() != 1) return small_square;
    const auto index = static_cast<std::size_t>(SDL_toupper(character.front()) - ' ');
    return index < spare_shapes.size() ? spare_shapes.at(index) : small_square;
}

}  // namespace

SurfaceHandle spare_glyph(std::string_view character, int pixels) {
    const int dot = std::max(pixels * 3 / 20, 1);  // a character and its gap, four dots, are 0.6 em
    SurfaceHandle image(
        checked(SDL_CreateRGBSurfaceWithFormat(0, 3 * dot, 5 * dot, 32, SDL_PIXELFORMAT_ARGB8888),
                "cannot draw a character"));
    const int shape = spare_shape(character);
    for (int place = 0; place < 15; ++place) {
        const SDL_Rect square{place % 3 * dot, place / 3 * dot, dot, dot};
        if ((shape >> (14 - place) & 1) != 0) SDL_FillRect(image.get(), &square, 0xFFFFFFFF);
    }
    return image;
}

}  // namespace pong
