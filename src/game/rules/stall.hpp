#pragma once

#include "pong/game/match.hpp"

// A dead ball is served again with no score, so a court on which most balls die would have no winner.
namespace pong {

/// From this tick on, the rules step in to end a game that might go on for ever.
inline constexpr Tick long_game = Tick{15} * 60 * ticks_per_second;

/// Whether a match has gone on for a long while with more dead balls than points.
bool has_stalled(const Match& match);

/// Counts a dead ball. In a stalled match it is also a point against whoever sent it, and a coin picks the
/// next receiver: taking turns could keep the score level for ever.
void settle_dead_ball(const Target& target, const Court& court, Match& match, Player sender, Ruling& ruling);

}  // namespace pong
