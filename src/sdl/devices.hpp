#pragma once

#include <vector>

#include "sdl/gamepads.hpp"
#include "sdl/renderer.hpp"
#include "sdl/window.hpp"
#include "ui/app_state.hpp"

namespace pong {

/// Turns SDL's events into ours, and keeps the names of keys and buttons in step with the devices.
class Devices {
public:
    Devices(const Window& window, Renderer& renderer, AppState& app);

    /// All that has happened since the last call.
    std::vector<DeviceEvent> poll();

    /// Sleeps until something happens, or for a quarter of a second.
    static void wait();

    /// Text comes only between `true` and `false`, since an input method would take a game's keys.
    static void set_typing(bool is_typing);

    void rumble(int pad) { gamepads_.rumble(pad); }

private:
    std::optional<DeviceEvent> translate(const SDL_Event& event);
    std::optional<DeviceEvent> translate(const SDL_WindowEvent& event);
    PointerEvent translate(const SDL_TouchFingerEvent& event);
    Vec2 canvas_point(int x, int y) const;

    const Window& window_;
    Renderer& renderer_;
    AppState& app_;
    Vec2 canvas_size_;
    Gamepads gamepads_;
    Vec2 pointer_;
    Vec2 last_tap_;
    Uint32 last_tap_time_ = 0;  // milliseconds
};

}  // namespace pong
