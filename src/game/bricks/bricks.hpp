#pragma once

#include "pong/game/match.hpp"

// The physics breaks bricks. This gives out their prizes.
namespace pong {

inline constexpr int prize_ticks =
    12 * ticks_per_second;  ///< for which a longer paddle or a faster shot lasts

int count_bricks(const World& world);
int count_standing_bricks(const World& world);

/// Grows or shrinks a paddle a little, towards the length that its prize and the court's twist give it. It
/// waits while a ball is in the way.
void fit_paddle(const Court& court, Match& match, Player player);

/// After the physics: notes who hit each ball, gives and applies prizes, and rebuilds a wall that is gone.
void apply_bricks(const Court& court, Match& match, Events& events);

}  // namespace pong
