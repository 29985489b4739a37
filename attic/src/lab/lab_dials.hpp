#pragma once

#include <string>
#include <vector>

#include "storage/toml/field.hpp"
#include "ui/features/lab/lab_memory.hpp"
#include "ui/play/game_on_screen.hpp"

// What each of the lab's sliders reads and may be set to.
namespace pong {

enum class Dial {
    body,
    mass,
    discs,
    speed,
    vx,
    vy,
    x,
    y,
    disc_elasticity,
    wall_elasticity,
    gravity,
    slow_motion,
    freeze,
    predict,
    // These are buttons, with no value.
    go_on,
    restart,
    reset,
    leave,
};

constexpr bool is_button(Dial dial) {
    return dial >= Dial::go_on;
}

struct DialReading {
    Dial dial = Dial::gravity;
    std::string label;
    std::string text;  ///< the value, with its unit
    double value = 0;
    Range track;  ///< what the knob covers
    double step = 1;
    std::optional<Range> typed;  ///< what may be typed, if it is a number

    /// The round value at this share of the track.
    double at_share(double share) const;

    /// The next round value, down for -1 and up for 1.
    double stepped(int way) const;
};

/// The dials of a game, in the order they are listed. `body` is the watched one as it is on screen, or null.
std::vector<DialReading> read_dials(const GameOnScreen& game, const Ball* body, const LabOptions& options);

/// The body with its mass, or a part of its position or velocity, set to `value`.
Ball with_dial(Ball body, Dial dial, double value);

}  // namespace pong
