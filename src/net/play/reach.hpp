#pragma once

#include <span>

#include "pong/game/match.hpp"

// Where a paddle can be when its inputs are not known, and which balls it could touch there.
namespace pong {

/// One tick that has been played with a guess for someone's input.
struct GuessedTick {
    std::span<const Ball> balls;  ///< as they were before it
    const Match& after;
    const Events& events;
};

/// All that the paddle can ever cover, with the grace at its ends.
Box whole_reach(const Paddle& paddle);

/// All that the player's paddle can cover within so many ticks of `known`. `after` is the guessed game.
Box reach_within(Player player, const Court& court, const Match& known, const Match& after, Tick ticks);

/// A box that holds the whole ball for a tick, or until its next contact, whatever jostles it.
Box widest_sweep(const World& world, const Ball& ball);

/// Whether the player's paddle, if it is anywhere in `reach`, could touch this ball in the tick.
bool could_touch(Player player, const Box& reach, const Ball& ball, const GuessedTick& tick);

}  // namespace pong
