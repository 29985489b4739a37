#pragma once

#include "storage/profile/settings.hpp"

// What the window needs on Microsoft Windows. On other systems these do nothing.
namespace pong::ms_windows {

/// Pixels to one of the desktop's units. Other systems give a window's size in those units already.
double desktop_scale();

/// Gives the size to open at, in pixels: the usual one grows with the
/// desktop's scale, and any shrinks until its title bar is on the screen and the taskbar does not cover it.
WindowSize size_in_pixels(WindowSize wanted);

/// Windows stops a program for as long as its title bar or border is held, and the ball would be in play
/// again the moment it is let go. So a press there counts as losing the focus.
void pause_when_title_bar_is_held();

}  // namespace pong::ms_windows
