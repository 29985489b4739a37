#pragma once

#include <algorithm>

#include "pong/game/match.hpp"

namespace pong {

/// Where every serve is a fault, or every one an ace, the players take turns to score and nobody leads by
/// two. That shows after 15 minutes as a very long deuce with fewer returns than points. Then a lead of one
/// wins.
inline bool is_deadlocked(const Court& court, const Match& match) {
    constexpr Tick least_time = Tick{15} * 60 * ticks_per_second;
    constexpr int points_past_target = 100;
    const auto* rules = std::get_if<TableTennisRules>(&court.rules);
    return rules != nullptr && court.settles_stalls && match.tick >= least_time &&
           std::ranges::min(match.score) >= rules->target.points + points_past_target &&
           match.returns < match.score[Player::one] + match.score[Player::two];
}

}  // namespace pong
