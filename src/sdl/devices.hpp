#pragma once

#include <vector>

#include "sdl/gamepads.hpp"
#include "sdl/renderer.hpp"
#include "sdl/window.hpp"
#include "ui/input/device_event.hpp"

namespace pong {

/// Turns SDL's events into ours.
class Devices {
public:
    Devices(const Window& window, Renderer& renderer, KeyLabels& labels);

    /// All that has happened since the last call.
    std::vector<DeviceEvent> poll();

    /// Sleeps until something happens, or for a quarter of a second.
    static void wait();

    void rumble(int pad) { gamepads_.rumble(pad); }

private:
    std::optional<DeviceEvent> translate(const SDL_Event& event);
    std::optional<DeviceEvent> translate(const SDL_WindowEvent& event);

    const Window& window_;
    Renderer& renderer_;
    KeyLabels& labels_;  // kept in step with the keyboard's layout
    Gamepads gamepads_;
    Vec2 pointer_;
};

}  // namespace pong
