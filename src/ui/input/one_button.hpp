#pragma once

#include <utility>

#include "ui/input/command.hpp"

namespace pong {

/// Lets one move key work a menu: a tap moves as usual, and a hold confirms.
class OneButtonMenus {
public:
    /// The command to obey in place of the key's usual one.
    Command translate(const KeyEvent& event, const Command& usual) {
        if (event.press == Press::down && is_move(usual.action)) {
            undecided_ = usual;
            return {};
        }
        if (event.key != undecided_.key) return is_move(usual.action) ? Command{} : usual;
        const Command tap = std::exchange(undecided_, {});
        return event.press == Press::up ? tap : Command{Action::confirm};
    }

private:
    Command undecided_;  // of a key that is down, until it comes up or repeats
};

}  // namespace pong
