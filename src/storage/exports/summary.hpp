#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "pong/game/match.hpp"

namespace pong {

/// What the games on a court with a goal have earned.
struct MedalSummary {
    Measure measure = Measure::conceded;
    EnumArray<Medal, std::int64_t, 4> counts;
    Medal best = Medal::none;
    std::optional<int> figure;  ///< the lowest that earned a medal
};

/// Totals over one or more games on a court.
struct Summary {
    std::string court;
    std::int64_t seed = 0;  ///< of the first game
    std::int64_t games = 0;
    std::int64_t unfinished = 0;
    PerPlayer<std::int64_t> wins;
    PerPlayer<std::int64_t> points;
    std::int64_t returns = 0;
    int longest_rally = 0;
    Tick ticks = 0;
    std::uint64_t hash = 0;
    std::optional<MedalSummary> medals;
};

void add_game(Summary& summary, const Court& court, const Match& match);

std::string as_text(const Summary& summary);
std::string as_json(const Summary& summary);

}  // namespace pong
