#include "sdl/spare_font.hpp"

#include <cstdint>
#include <string>

#include "testing.hpp"

namespace pong {
namespace {

/// The character at its smallest, one pixel to a dot, with a slash after each row.
std::string spare_dots(std::string_view character) {
    const SurfaceHandle image = spare_glyph(character, 1);
    const auto* pixels = static_cast<const std::uint32_t*>(image->pixels);
    std::string dots;
    for (int y = 0; y < image->h; ++y) {
        for (int x = 0; x < image->w; ++x) dots += pixels[y * image->pitch / 4 + x] == 0 ? '.' : '#';
        dots += '/';
    }
    return dots;
}

TEST_CASE("The spare font has capitals for ASCII and one mark for everything else") {
    CHECK(spare_dots("L") == "#../#../#../#../###/");
    CHECK(spare_dots("l") == spare_dots("L"));
    CHECK(spare_dots(" ") == ".../.../.../.../.../");
    for (const char* other : {"é", "~", "\t", "\xff"}) CHECK(spare_dots(other) == ".../.../##./##./.../");
}

}  // namespace
}  // namespace pong
