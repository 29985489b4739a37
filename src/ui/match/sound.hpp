#pragma once

#include <optional>
#include <vector>

#include "game/enum_table.hpp"
#include "pong/game/match.hpp"

namespace pong {

enum class Cue {
    slam,
    wall,
    point,
    game_over,
    menu,
    beep_paddle,
    beep_wall,
    beep_point,
    racket,
    table,
    net,
    count
};

struct Sound {
    Cue cue = Cue::slam;
    double loudness = 1;  ///< 0 to 1
    double pan = 0;       ///< -1 is left and 1 right
};

/// A steady note that tells where the ball is.
struct Tone {
    double height = 0;  ///< 0 at the bottom of the court and 1 at the top
    double pan = 0;
};

inline double pan_of(const World& world, Vec2 position) {
    return 0.8 * std::clamp(2 * position.x / world.size.x - 1, -1.0, 1.0);
}

/// Adds the sounds of a tick. In a crowd of balls they thin out to a patter.
void add_sounds(std::vector<Sound>& sounds, const Court& court, const Match& match, const Events& events);

std::optional<Tone> ball_tone(const World& world);

}  // namespace pong
