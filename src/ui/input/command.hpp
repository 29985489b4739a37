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
    add_ball,
    step,
    rewind,
    save,
    watch,
    predict,
    remove,
    fullscreen,
    point,
    press,
    release,  // of the pointer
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

struct Command {
    Action action = Action::none;
    Vec2 at;              ///< where the pointer is
    Key key = Key::none;  ///< the key behind it, if any
    bool is_repeat = false;
    std::string text;  ///< that was typed
};

enum class Device { keyboard, pointer, pad, count };

/// The action of a bound key.
Action action_of(Control control);

/// The action of a pad's button.
Action action_of(PadButton button);

/// What a key is bound to, if anything.
std::optional<Control> control_of(const Bindings& bindings, Key key);

/// The command that a key gives when it goes down or repeats. Only moves and steps repeat.
Command command_for(const KeyEvent& event, const Bindings& bindings);

/// The same while text is typed, when no binding holds and Backspace repeats.
Command command_while_typing(const KeyEvent& event);

}  // namespace pong
