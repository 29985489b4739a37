#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <tuple>
#include <unordered_map>

#include "game/enum_table.hpp"
#include "paint/font.hpp"
#include "sdl/handle.hpp"

namespace pong {

/// The fonts that are compiled in, drawn by SDL2_ttf at their true size in pixels. It needs no window.
class Glyphs : public Font {
public:
    Glyphs();
    ~Glyphs() override;
    Glyphs(const Glyphs&) = delete;
    Glyphs& operator=(const Glyphs&) = delete;

    double advance(std::string_view character, Face face) override;
    const Glyph& glyph(std::string_view character, Face face, double pixels, double shift) override;
    bool has(char32_t character) override;

private:
    TTF_Font* open(Face face);
    TTF_Font* font_for(char32_t character, Face face, int pixels);

    EnumTable<Face, Handle<TTF_Font, TTF_CloseFont>> fonts_;  // each is opened when it is first needed
    EnumTable<Face, std::unordered_map<char32_t, double>> advances_;
    std::map<std::tuple<char32_t, Face, int, int>, Glyph> glyphs_;
};

}  // namespace pong
