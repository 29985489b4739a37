#include "sdl/glyphs.hpp"

#include <algorithm>

#include "sdl/spare_font.hpp"

namespace pong {

Glyphs::Glyphs() {
    if (TTF_Init() != 0) throw SdlError("cannot start SDL2_ttf");
    if (std::ranges::find(all_assets(), "font.ttf", &Asset::name) == all_assets().end()) return;
    fonts_[Weight::regular].reset(
        checked(TTF_OpenFontRW(open_asset("font.ttf"), 1, 16), "cannot read the font"));
    fonts_[Weight::bold].reset(
        checked(TTF_OpenFontRW(open_asset("font-bold.ttf"), 1, 16), "cannot read the font"));
    for (const auto& font : fonts_) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
}

Glyphs::~Glyphs() {
    fonts_ = {};
    TTF_Quit();
}

bool Glyphs::has(char32_t character) const {
    TTF_Font* font = fonts_[Weight::regular].get();
    return font != nullptr ? TTF_GlyphIsProvided32(font, character) != 0 : character < 128;
}

SurfaceHandle Glyphs::draw(std::string_view character, int pixels, Weight weight) {
    TTF_Font* font = fonts_[weight].get();
    if (font == nullptr) return spare_glyph(character, pixels);
    TTF_SetFontSize(font, pixels);
    return SurfaceHandle(TTF_RenderUTF8_Blended(font, std::string(character).c_str(), {255, 255, 255, 255}));
}

Glyph Glyphs::get(std::string_view character, int pixels, Weight weight) {
    constexpr std::size_t most_cached = 1500;  // resizing the window leaves a set behind at each size
    if (cache_.size() > most_cached) cache_.clear();
    const auto [entry, is_new] = cache_.try_emplace({std::string(character), pixels, weight});
    if (is_new) entry->second = draw(character, pixels, weight);
    const SDL_Surface* image = entry->second.get();
    if (image == nullptr) return {};
    return {static_cast<const std::uint32_t*>(image->pixels), image->w, image->h, image->pitch / 4};
}

}  // namespace pong
