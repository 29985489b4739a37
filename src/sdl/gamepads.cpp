#include "sdl/gamepads.hpp"

namespace pong {
namespace {

constexpr double most_drift = 0.2;  // of the travel of a stick that nobody is touching

std::optional<PadButton> button_for(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return PadButton::a;
        case SDL_CONTROLLER_BUTTON_B: return PadButton::b;
        case SDL_CONTROLLER_BUTTON_X: return PadButton::x;
        case SDL_CONTROLLER_BUTTON_Y: return PadButton::y;
        case SDL_CONTROLLER_BUTTON_BACK: return PadButton::back;
        case SDL_CONTROLLER_BUTTON_START: return PadButton::start;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::left_shoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::right_shoulder;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::right;
        default: return std::nullopt;
    }
}

}  // namespace

Gamepads::~Gamepads() {
    pads_ = {};
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<DeviceEvent> Gamepads::translate(const SDL_Event& event) {
    // `which` is a device index when a pad is added, and an instance id in every other event.
    if (event.type == SDL_CONTROLLERDEVICEADDED &&
        !number_of(SDL_JoystickGetDeviceInstanceID(event.cdevice.which))) {
        const auto free = std::ranges::find_if(pads_, [](const auto& pad) { return !pad; });
        if (free != pads_.end()) free->reset(SDL_GameControllerOpen(event.cdevice.which));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        const std::optional<int> pad = number_of(event.cdevice.which);
        if (!pad) return std::nullopt;
        auto& place = pads_.at(static_cast<std::size_t>(*pad));
        place.reset();
        // The first two pads are the two players'. A spare one takes over the place that was left.
        for (std::size_t spare = 2; spare < pads_.size() && !place; ++spare) std::swap(place, pads_[spare]);
        return Interruption{};
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const std::optional<int> pad = number_of(event.cbutton.which);
        const std::optional<PadButton> button = button_for(event.cbutton.button);
        if (pad && event.type == SDL_CONTROLLERBUTTONDOWN) note_use(*pad);
        if (pad && button)
            return PadButtonEvent{*pad, *button,
                                  event.type == SDL_CONTROLLERBUTTONUP ? Press::up : Press::down};
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        const std::optional<int> pad = number_of(event.caxis.which);
        const double tilt = event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
        if (pad && std::abs(tilt) > most_drift) note_use(*pad);
        if (pad && event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) return PadStickEvent{*pad, Axis::x, tilt};
        if (pad && event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) return PadStickEvent{*pad, Axis::y, -tilt};
    }
    return std::nullopt;
}

void Gamepads::rumble(int pad) {
    constexpr Uint32 milliseconds = 60;
    if (const auto& handle = pads_.at(static_cast<std::size_t>(pad)))
        SDL_GameControllerRumble(handle.get(), 0x2000, 0x5000, milliseconds);
}

PadNames Gamepads::names() const {
    const auto playstation = [](std::string_view back, std::string_view start) {
        return PadNames{
            {"Cross", "Circle", "Square", "Triangle", back, start, "L1", "R1", "↑", "↓", "←", "→"}};
    };
    // SDL reports Nintendo's buttons by their letters and not by their places, so A is A on those too.
    const auto lettered = [](std::string_view back, std::string_view start, std::string_view left,
                             std::string_view right) {
        return PadNames{{"A", "B", "X", "Y", back, start, left, right, "↑", "↓", "←", "→"}};
    };
    switch (last_used_) {
        case SDL_CONTROLLER_TYPE_PS3: return playstation("Select", "Start");
        case SDL_CONTROLLER_TYPE_PS4: return playstation("Share", "Options");
        case SDL_CONTROLLER_TYPE_PS5: return playstation("Create", "Options");
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return lettered("-", "+", "L", "R");
        case SDL_CONTROLLER_TYPE_GOOGLE_STADIA: return lettered("Options", "Menu", "L1", "R1");
        case SDL_CONTROLLER_TYPE_XBOXONE: return lettered("View", "Menu", "LB", "RB");
        default: return lettered("Back", "Start", "LB", "RB");
    }
}

void Gamepads::note_use(int pad) {
    last_used_ = SDL_GameControllerGetType(pads_.at(static_cast<std::size_t>(pad)).get());
}

std::optional<int> Gamepads::number_of(SDL_JoystickID instance) const {
    for (std::size_t pad = 0; pad < pads_.size(); ++pad) {
        if (pads_[pad] && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pads_[pad].get())) == instance)
            return static_cast<int>(pad);
    }
    return std::nullopt;
}

}  // namespace pong
