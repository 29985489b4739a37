#pragma once

#include <functional>
#include <string>

#include "app/commands.hpp"
#include "ui/screen_stack.hpp"

namespace pong {

/// The user's settings and records, with the command line's choices laid over them. Online play uses
/// only `local_address`, if one is given.
AppState load_app(const WindowOptions& window, const std::string& local_address = {});

/// Opens the window, and runs the game loop until the player quits. However it ends, the screens are closed.
void run_window(
    ScreenStack& screens, const WindowOptions& window, const std::function<void()>& after_frame = [] {});

}  // namespace pong
