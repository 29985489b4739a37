#pragma once

#include <cstdint>

#include "game/player_kind.hpp"
#include "pong/game/court.hpp"

namespace pong {

/// The largest seed: any JSON reader holds it exactly.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

/// All that is chosen before a game.
struct Setup {
    Court court;
    PerPlayer<PlayerKind> players{{PlayerKind::human, PlayerKind::normal}};
    std::int64_t seed = 0;

    bool is_person(Player player) const {
        return players[player] == PlayerKind::human && court.world.paddles[player];
    }
    bool has_program() const { return std::ranges::count(players, PlayerKind::pipe) > 0; }
    bool has_two_people() const { return is_person(Player::one) && is_person(Player::two); }
    bool has_person() const { return is_person(Player::one) || is_person(Player::two); }
};

/// The level that a court's goal names, or else `usual`.
inline PlayerKind opponent_on(const Court& court, PlayerKind usual) {
    for (const PlayerKind level : levels) {
        if (court.goal && court.goal->opponent == player_kind_names[level]) return level;
    }
    return usual;
}

/// One person against `opponent`, unless the court names its own. On a court with no first paddle, the person
/// takes the second.
inline Setup person_against(PlayerKind opponent, const Court& court, std::int64_t seed) {
    return {court,
            {{PlayerKind::human,
              court.world.paddles[Player::one] ? opponent_on(court, opponent) : PlayerKind::human}},
            seed};
}

}  // namespace pong
