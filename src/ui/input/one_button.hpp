#pragma once

#include <optional>

#include "ui/input/command.hpp"

namespace pong {

/// Lets one move key, or a pad's A, do everything. In a menu a tap goes to the next control and a hold
/// presses it. In a game the button steers, and a long hold pauses.
class OneButton {
public:
    enum class Place { menu, game };

    /// The command to obey in place of the event's usual one.
    Command translate(const DeviceEvent& event, const Command& usual, Place place);

    /// Lets real time pass, and gives the command of a hold that has now lasted long enough.
    std::optional<Command> wait(double seconds, Place place);

    bool is_held() const { return held_.has_value(); }

private:
    struct Held {
        int source = 0;  // tells the keys and buttons apart
        Action tap = Action::next;
        double seconds = 0;
    };

    std::optional<Held> held_;
};

}  // namespace pong
