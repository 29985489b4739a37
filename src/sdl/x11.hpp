#pragma once

#include <SDL.h>

// Two things that SDL 2.26 leaves undone on X11. On other systems these do nothing.
namespace pong::x11 {

/// SDL's flags do not show that the window manager has put a window in full screen.
bool is_fullscreen(SDL_Window* window);

/// Where no screensaver answers on D-Bus, SDL suspends the X server's own, and never lets it go again.
void resume_screensaver(SDL_Window* window);

}  // namespace pong::x11
