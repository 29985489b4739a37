#pragma once

#include <span>

#include "pong/game/match.hpp"

// When a player's input can change more than their own paddle.
namespace pong {

/// One tick that has been played with a guess for someone's input.
struct GuessedTick {
    std::span<const Ball> balls;  ///< as they were before it
    const Match& after;
    const Events& events;
};

/// Whether the tick could have gone otherwise, had the player done anything else since `known`.
bool depends_on(Player player, const Court& court, const Match& known, const GuessedTick& tick);

/// The next tick in which a player's input may matter.
struct NextTurn {
    Tick tick = 0;
    PerPlayer<bool> needs;  ///< neither, if nothing is in sight; then `tick` is when to look again
};

/// Plays a copy of the match ahead. It is at least as wary as `depends_on`, and holds until its `tick` has
/// been played, whatever the players do.
NextTurn next_turn(const Court& court, Match match, Events& scratch);

}  // namespace pong
