#pragma once

#include <array>
#include <optional>

#include "sdl/handle.hpp"
#include "ui/app_state.hpp"

namespace pong {

/// The pads that are plugged in. Where SDL cannot look for any, there are simply none.
class Gamepads {
public:
    Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Opens and closes pads as they come and go, and translates their buttons and sticks.
    std::optional<DeviceEvent> translate(const SDL_Event& event);

    void rumble(int pad);

    /// What is printed on the buttons of the pad that was used last.
    PadNames names() const;

private:
    void note_use(int pad);
    std::optional<int> number_of(SDL_JoystickID instance) const;

    std::array<Handle<SDL_GameController, SDL_GameControllerClose>, most_pads> pads_;
    SDL_GameControllerType last_used_ = SDL_CONTROLLER_TYPE_UNKNOWN;
};

}  // namespace pong
