#pragma once

#include <functional>

#include "app/commands.hpp"
#include "ui/screen_stack.hpp"

namespace pong {

/// The user's settings and records, with the command line's choices laid over them.
AppState load_app(const WindowOptions& window);

/// Opens the window, and runs the game loop until the player quits. However it ends, the screens are closed.
void run_window(
    ScreenStack& screens, const WindowOptions& window, const std::function<void()>& after_frame = [] {});

}  // namespace pong
