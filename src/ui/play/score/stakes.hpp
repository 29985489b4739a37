#pragma once

#include <optional>
#include <string>

#include "pong/game/match.hpp"

// How much hangs on the ball, for the picture and the sound to follow.
namespace pong {

/// Where a game comes in a match of several.
struct Standing {
    int games_to_win = 1;
    PerPlayer<int> games;  ///< won before this one
};

/// What the next point can decide.
struct Stakes {
    enum class Kind { game_point, match_point, deuce };

    Kind kind = Kind::match_point;
    std::optional<Player> holder;  ///< who alone can win with it

    std::string words() const;
};

std::optional<Stakes> stakes_of(const Court& court, const Match& match, const Standing& standing = {});

/// 0 up to a rally's first return, rising evenly to 1 at its fifteenth.
inline double rally_heat(const Match& match) {
    return std::clamp((match.rally - 1) / 14.0, 0.0, 1.0);
}

}  // namespace pong
