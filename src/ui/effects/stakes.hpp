#pragma once

#include <optional>
#include <string_view>

#include "pong/game/match.hpp"

// How much hangs on the ball, for the picture and the sound to follow.
namespace pong {

/// What the next point can decide.
struct Stakes {
    enum class Kind { match_point, deuce };

    Kind kind = Kind::match_point;
    std::optional<Player> holder;  ///< who alone can win with it

    std::string_view words() const { return kind == Kind::deuce ? "DEUCE" : "MATCH POINT"; }
};

std::optional<Stakes> stakes_of(const Court& court, const Match& match);

/// 0 up to a rally's first return, rising evenly to 1 at its fifteenth.
inline double rally_heat(const Match& match) {
    return std::clamp((match.rally - 1) / 14.0, 0.0, 1.0);
}

}  // namespace pong
