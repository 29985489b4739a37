// The window, where it is a web page. This takes the place of sdl/window.cpp.

#include "sdl/window.hpp"

#include "ui/kit/layout.hpp"
#include "web/page.hpp"

namespace pong {

/// The picture is always drawn in software, so it needs no WebGL.
Window::Window(const Settings& /*settings*/, RendererChoice /*choice*/)
    : video_(SDL_INIT_VIDEO, "cannot draw on this page"),
      window_(checked(SDL_CreateWindow("Pong", 0, 0, page_pixels_across(), page_pixels_down(), 0),
                      "cannot draw on this page")) {
    SDL_StopTextInput();
}

void Window::show_surface(std::span<const SDL_Rect> changes) const {
    const SDL_Surface& picture = *surface();
    for (const SDL_Rect& rect : changes)
        page_show(picture.pixels, picture.pitch, rect.x, rect.y, rect.w, rect.h);
}

void Window::follow(Settings& settings) {
    if (settings.fullscreen != is_fullscreen_) page_set_fullscreen(settings.fullscreen);
    settings.fullscreen = is_fullscreen_ = page_is_fullscreen();

    if (const WindowSize page{page_pixels_across(), page_pixels_down()}; page != size())
        SDL_SetWindowSize(window_.get(), page.width, page.height);
}

void Window::set_pointer(PointerMode mode) {
    SDL_ShowCursor(mode == PointerMode::shown ? SDL_ENABLE : SDL_DISABLE);
    page_set_steering(mode == PointerMode::captive);
}

/// Zooming in makes a page fewer CSS pixels wide. Text that grew with the window would undo that.
Vec2 Window::canvas_size() const {
    return canvas_size_for({page_width(), page_height()}, Growth::slowly);
}

/// The browser sees to the screensaver.
void Window::hold_off_screensaver(bool /*is_held_off*/) {}

}  // namespace pong
