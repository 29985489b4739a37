#pragma once

#include "net/play/reach.hpp"

// When a player's input can change more than their own paddle.
namespace pong {

/// Whether the tick could have gone otherwise, had the player done anything else since `known`.
bool depends_on(Player player, const Court& court, const Match& known, const GuessedTick& tick);

/// The soonest tick, with its fraction, in which the player could touch a ball that lingers in their paddle's
/// lane, if they had made for it since `known`. Infinite if none lingers.
double first_touch(Player player, const Court& court, const Match& known, const GuessedTick& tick);

/// The next tick in which a ball comes to a player.
struct NextTurn {
    Tick tick = 0;
    PerPlayer<bool> needs;  ///< neither, if nothing is in sight
    Tick look_again = 0;    ///< after this tick; it is before `tick` if a player can upset the plan
};

/// Plays a copy of the match ahead. It looks past the balls that already linger in a lane, which would make
/// every tick a turn. For all others it is at least as wary as `depends_on`.
NextTurn next_turn(const Court& court, const Match& start, Events& scratch);

}  // namespace pong
