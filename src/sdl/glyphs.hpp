#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <tuple>

#include "sdl/handle.hpp"
#include "ui/canvas.hpp"

namespace pong {

/// Characters drawn by SDL2_ttf at their true size in pixels, so that text is sharp in any window.
class Glyphs {
public:
    Glyphs();
    ~Glyphs();
    Glyphs(const Glyphs&) = delete;
    Glyphs& operator=(const Glyphs&) = delete;

    /// White on clear, in 32-bit ARGB; null for a character that draws nothing. It lasts until the next call.
    const SDL_Surface* get(std::string_view character, int pixels, Weight weight);

private:
    EnumArray<Weight, Handle<TTF_Font, TTF_CloseFont>, 2> fonts_;
    std::map<std::tuple<std::string, int, Weight>, SurfaceHandle> cache_;
};

}  // namespace pong
