#pragma once

#include <vector>

#include "sdl/renderer.hpp"
#include "ui/device_event.hpp"

namespace pong {

/// Turns SDL's events into ours.
class Devices {
public:
    Devices(const Window& window, Renderer& renderer) : window_(window), renderer_(renderer) {}

    /// All that has happened since the last call.
    std::vector<DeviceEvent> poll();

    /// Sleeps until something happens.
    static void wait();

private:
    std::optional<DeviceEvent> translate(const SDL_Event& event);
    std::optional<DeviceEvent> translate(const SDL_WindowEvent& event);

    const Window& window_;
    Renderer& renderer_;
    Vec2 pointer_;
};

KeyLabels key_labels();

}  // namespace pong
