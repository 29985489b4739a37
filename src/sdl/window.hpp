#pragma once

#include "pong/physics/geometry.hpp"
#include "sdl/handle.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

enum class RendererChoice { automatic, software };

/// The window and SDL's renderer for it. Throws if there is no display.
class Window {
public:
    Window(const Settings& settings, RendererChoice choice);

    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// Enters or leaves full screen as the settings say, and notes the window's size in them.
    void follow(Settings& settings);

    static void show_pointer(bool is_shown) { SDL_ShowCursor(is_shown ? SDL_ENABLE : SDL_DISABLE); }

    /// A point of a mouse event, on the canvas.
    Vec2 canvas_point(int x, int y) const;

    /// The shortest time worth spending on a frame.
    double frame_seconds() const;

private:
    void open(WindowSize size, RendererChoice choice);

    Subsystem video_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    bool is_fullscreen_ = false;
    bool has_vsync_ = false;
};

}  // namespace pong
