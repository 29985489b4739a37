#pragma once

#include <optional>

#include "sdl/audio_player.hpp"
#include "sdl/devices.hpp"
#include "ui/screen_stack.hpp"

namespace pong {

/// The fixed-timestep loop. Its screens hold the match, and the match holds the `World`.
class GameLoop {
public:
    GameLoop(ScreenStack& screens, RendererChoice choice);

    /// Returns when the player quits.
    void run();

private:
    void present(double blend);

    ScreenStack& screens_;
    Window window_;
    Renderer renderer_;
    Devices devices_;
    std::optional<AudioPlayer> audio_;
};

}  // namespace pong
