#pragma once

#include <cstdint>

#include "game/who.hpp"
#include "pong/game/court.hpp"

namespace pong {

/// The largest seed: any JSON reader holds it exactly.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

/// All that is chosen before a game.
struct Setup {
    Court court;
    PerPlayer<Who> players{{Who::human, Who::normal}};
    std::int64_t seed = 0;

    bool is_person(Player player) const {
        return players[player] == Who::human && court.world.paddles[player];
    }
    bool has_person() const { return is_person(Player::one) || is_person(Player::two); }
};

/// One person against `opponent`. On a court with no first paddle, the person takes the second.
inline Setup person_against(Who opponent, const Court& court, std::int64_t seed) {
    return {court, {{Who::human, court.world.paddles[Player::one] ? opponent : Who::human}}, seed};
}

}  // namespace pong
