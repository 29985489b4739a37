#include "sdl/glyphs.hpp"

#include <algorithm>
#include <cmath>

#include "storage/text.hpp"

namespace pong {
namespace {

constexpr int measuring_size = 1000;  // pixels; so large that rounding to them does not show

/// Small letters are drawn this many times too large and averaged down. They can then start between pixels,
/// and their spacing stays even.
int oversampling(double pixels) {
    return pixels < 40 ? 3 : 1;
}

/// `pen` is where the pen is on the picture, whose pixels are 32-bit ARGB.
Glyph averaged(const SDL_Surface& picture, SDL_Point pen, int factor) {
    const auto pixels_to_hold = [&](int samples) { return (std::max(samples, 0) + factor - 1) / factor; };
    Glyph glyph{.left = -pixels_to_hold(pen.x), .top = -pixels_to_hold(pen.y)};
    glyph.width = pixels_to_hold(picture.w - pen.x) - glyph.left;
    glyph.height = pixels_to_hold(picture.h - pen.y) - glyph.top;
    std::vector<int> sums(static_cast<std::size_t>(glyph.width) * static_cast<std::size_t>(glyph.height));
    for (int y = 0; y < picture.h; ++y) {
        const auto* row =
            static_cast<const std::uint32_t*>(picture.pixels) + std::ptrdiff_t{y} * picture.pitch / 4;
        const int start = (y - pen.y - glyph.top * factor) / factor * glyph.width;
        for (int x = 0; x < picture.w; ++x) {
            const int place = start + (x - pen.x - glyph.left * factor) / factor;
            sums[static_cast<std::size_t>(place)] += static_cast<int>(row[x] >> 24U);
        }
    }
    glyph.cover.reserve(sums.size());
    for (const int sum : sums) glyph.cover.push_back(static_cast<std::uint8_t>(sum / (factor * factor)));
    return glyph;
}

}  // namespace

Glyphs::Glyphs() {
    if (TTF_Init() != 0) throw SdlError("cannot start SDL2_ttf");
}

Glyphs::~Glyphs() {
    fonts_ = {};
    TTF_Quit();
}

TTF_Font* Glyphs::open(Face face) {
    constexpr EnumTable<Face, const char*> assets{{"fonts/regular", "fonts/bold", "fonts/fixed"}};
    if (!fonts_[face]) {
        fonts_[face].reset(checked(TTF_OpenFontRW(open_asset(assets[face]), 1, 16), "cannot read the font"));
        TTF_SetFontHinting(fonts_[face].get(), TTF_HINTING_NONE);
    }
    return fonts_[face].get();
}

/// The fixed face has more symbols, and lends them to the others.
TTF_Font* Glyphs::font_for(char32_t character, Face face, int pixels) {
    TTF_Font* font = open(TTF_GlyphIsProvided32(open(face), character) != 0 ? face : Face::fixed);
    TTF_SetFontSize(font, pixels);
    return font;
}

bool Glyphs::has(char32_t character) {
    return TTF_GlyphIsProvided32(font_for(character, Face::regular, measuring_size), character) != 0;
}

double Glyphs::advance(std::string_view character, Face face) {
    if (character == " " && face != Face::fixed) return 0.26;  // the font's own is too narrow for small text
    const char32_t code = code_point(character);
    const auto [entry, is_new] = advances_[face].try_emplace(code);
    if (is_new) {
        int pixels = 0;
        TTF_GlyphMetrics32(font_for(code, face, measuring_size), code, nullptr, nullptr, nullptr, nullptr,
                           &pixels);
        entry->second = static_cast<double>(pixels) / measuring_size;
    }
    return entry->second;
}

const Glyph& Glyphs::glyph(std::string_view character, Face face, double pixels, double shift) {
    constexpr std::size_t most_kept = 3000;  // resizing the window leaves a set behind at each size
    if (glyphs_.size() > most_kept) glyphs_.clear();
    const char32_t code = code_point(character);
    const int factor = oversampling(pixels);
    const int size = std::max(static_cast<int>(std::lround(pixels * factor)), 1);
    const int samples_in = static_cast<int>(shift * factor);
    const auto [entry, is_new] = glyphs_.try_emplace({code, face, size, samples_in + factor * factor});
    if (!is_new) return entry->second;

    TTF_Font* font = font_for(code, face, size);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, code, &left, nullptr, nullptr, &top, nullptr);
    // The picture starts at the pen and the font's ascent, or further out if the character overhangs them.
    const SDL_Point pen{std::max(-left, 0) - samples_in, std::max(TTF_FontAscent(font), top)};
    if (const SurfaceHandle picture{TTF_RenderGlyph32_Blended(font, code, {255, 255, 255, 255})})
        entry->second = averaged(*picture, pen, factor);
    return entry->second;
}

}  // namespace pong
