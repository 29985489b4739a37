#pragma once

#include <optional>
#include <string>

#include "ui/input/device_event.hpp"

namespace pong {

/// What the player means, whichever device said it.
enum class Action {
    none,
    up,
    down,
    left,
    right,
    confirm,
    back,
    pause,
    lab,
    mute,
    fire,  // whatever the court offers besides moving
    step,
    rewind,
    save,
    again,  // watch it again, or try it again
    predict,
    remove,
    fullscreen,
    point,
    press,
    release,  // of the mouse or a finger
    scroll_up,
    scroll_down,
    next,
    previous,  // of the controls, with one button
    interrupt,
    type,
    erase,
    copy,
    paste,
};

constexpr bool is_move(Action action) {
    return action == Action::up || action == Action::down || action == Action::left ||
           action == Action::right;
}

constexpr bool is_pointing(Action action) {
    return action == Action::point || action == Action::press || action == Action::release;
}

struct Command {
    Action action = Action::none;
    Vec2 at;              ///< where the pointer is
    Key key = Key::none;  ///< the key behind it, if any
    bool is_repeat = false;
    std::string text;                    ///< that was typed
    std::optional<std::int64_t> finger;  ///< which one, if it is not the mouse that points
    bool is_hold = false;                ///< of the one button
};

enum class Device { keyboard, mouse, pad, finger, count };

/// The action of a bound key.
Action action_of(Control control);

/// The action of a pad's button.
Action action_of(PadButton button);

/// What a key is bound to, if anything.
std::optional<Control> control_of(const Bindings& bindings, Key key);

/// The command that a key gives when it goes down or repeats. Only moves, steps and typing repeat.
Command command_for(const KeyEvent& event, const Bindings& bindings);

/// What a key means whatever it is bound to, and even while text is typed.
Action fixed_action(Key key);

}  // namespace pong
