#pragma once

#include "paint/change_finder.hpp"
#include "sdl/window.hpp"

namespace pong {

/// Shows a canvas in the window. Each frame repaints only what changed. Without a GPU the picture is the
/// window's own surface; with one, it is a surface of ours, and its changes are uploaded to a texture.
class Renderer {
public:
    explicit Renderer(const Window& window) : window_(window) {}

    void draw(const Canvas& canvas);

    /// Call when the window was uncovered or resized, or the GPU lost its textures.
    void start_afresh();

private:
    SDL_Surface* picture_for_gpu();
    std::vector<PixelArea> repaint(const Canvas& canvas, SDL_Surface& picture);
    void show(const SDL_Surface& picture, std::span<const PixelArea> changes);

    const Window& window_;
    SurfaceHandle gpu_picture_;
    Handle<SDL_Texture, SDL_DestroyTexture> texture_;
    Painter painter_;
    ChangeFinder change_finder_;
    std::vector<PixelArea> areas_;                           // of the shapes being drawn
    std::vector<std::vector<std::uint32_t>> shapes_by_row_;  // those that touch each row of tiles
};

}  // namespace pong
