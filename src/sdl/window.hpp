#pragma once

#include <span>

#include "sdl/handle.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

enum class RendererChoice { automatic, software };

enum class PointerMode {
    shown,
    hidden,
    captive,  ///< hidden, and kept within the window
};

/// The window, and its manners on the desktop. Throws if there is no display.
class Window {
public:
    Window(const Settings& settings, RendererChoice choice);

    /// Null when the picture is drawn in software.
    SDL_Renderer* gpu() const { return gpu_.get(); }

    /// The window's own pixels, for drawing in software. They last until events are next read.
    SDL_Surface* surface() const { return checked(SDL_GetWindowSurface(window_.get()), "cannot draw"); }
    void show_surface(std::span<const SDL_Rect> changes) const;

    /// Enters or leaves full screen as the settings say, and notes in them what the window manager has done.
    void follow(Settings& settings);

    void set_pointer(PointerMode mode);

    /// A pad or a replay gives the desktop no sign that anybody is there.
    void hold_off_screensaver(bool is_held_off);

    /// In the units of mouse events, which on a HiDPI screen are not pixels.
    WindowSize size() const {
        WindowSize size;
        SDL_GetWindowSize(window_.get(), &size.width, &size.height);
        return size;
    }

    bool has_focus() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0; }

    /// The size to lay screens out at.
    Vec2 canvas_size() const;

    /// The shortest time worth spending on a frame.
    double frame_seconds() const;

private:
    void open(const Settings& settings, RendererChoice choice);

    Subsystem video_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> gpu_;
    bool is_fullscreen_ = false;
    bool x11_is_fullscreen_ = false;
    WindowSize last_size_;
    Uint64 unsettled_at_ = 0;  // milliseconds; when the size was last changing, or not the player's own
};

}  // namespace pong
