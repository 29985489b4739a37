#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <tuple>

#include "paint/painter.hpp"
#include "sdl/handle.hpp"

namespace pong {

/// Characters drawn by SDL2_ttf at their true size in pixels, so that text is sharp in any window.
class Glyphs {
public:
    Glyphs();
    ~Glyphs();
    Glyphs(const Glyphs&) = delete;
    Glyphs& operator=(const Glyphs&) = delete;

    /// This object as the painter's font.
    Font font() { return std::bind_front(&Glyphs::get, this); }

    /// Whether a Unicode character would be drawn as itself, and not as an empty box.
    bool has(char32_t character) const;

private:
    Glyph get(std::string_view character, int pixels, Weight weight);
    SurfaceHandle draw(std::string_view character, int pixels, Weight weight);

    EnumArray<Weight, Handle<TTF_Font, TTF_CloseFont>, 2> fonts_;  ///< null if the build found no font
    std::map<std::tuple<std::string, int, Weight>, SurfaceHandle> cache_;
};

}  // namespace pong
