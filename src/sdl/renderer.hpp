#pragma once

#include "paint/change_finder.hpp"
#include "sdl/glyphs.hpp"

namespace pong {

/// Shows a canvas in the window. The picture lives in one texture, and each frame repaints only what changed.
class Renderer {
public:
    explicit Renderer(SDL_Renderer* renderer) : renderer_(renderer) {}

    void draw(const Canvas& canvas);

    /// Call when the window was uncovered or resized, or the GPU lost its textures.
    void start_afresh() { picture_.reset(); }

private:
    void fit_to_window();

    SDL_Renderer* renderer_;
    Handle<SDL_Texture, SDL_DestroyTexture> picture_;
    PixelArea window_;
    Glyphs glyphs_;
    Painter painter_{glyphs_.font()};
    ChangeFinder change_finder_;
    std::vector<PixelArea> areas_;  // of the shapes being drawn
};

}  // namespace pong
