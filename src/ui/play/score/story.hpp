#pragma once

#include <vector>

#include "pong/game/match.hpp"

namespace pong {

/// What is worth telling of a game. Each entry has its tick, so that a rewind can take it back.
struct Story {
    struct Score {
        Tick tick = 0;
        PerPlayer<int> points;
    };
    struct Rally {
        Tick tick = 0;
        Tick served_at = 0;
        int returns = 0;
    };

    /// Call after each tick.
    void observe(const Match& match, const Events& events) {
        if (match.score != scores.back().points) scores.push_back({match.tick, match.score});
        if (events.served) serves.push_back(match.tick);
        if (match.longest_rally > best_rally().returns)
            longer_rallies.push_back({match.tick, serves.back(), match.longest_rally});
    }

    /// Forgets all that is after this tick.
    void cut(Tick tick) {
        const auto is_later = [&](const auto& entry) { return entry.tick > tick; };
        std::erase_if(scores, is_later);
        std::erase_if(serves, [&](Tick serve) { return serve > tick; });
        std::erase_if(longer_rallies, is_later);
    }

    Rally best_rally() const { return longer_rallies.back(); }

    // Each list starts with an entry for tick 0.
    std::vector<Score> scores{Score{}};
    std::vector<Tick> serves{Tick{0}};
    std::vector<Rally> longer_rallies{Rally{}};  ///< each longer than the one before
};

}  // namespace pong
