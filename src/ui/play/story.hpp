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
    void observe(const Match& match, const Events& events);

    /// Forgets all that is after this tick.
    void cut(Tick tick);

    Rally best_rally() const { return longer_rallies.back(); }

    // Each list starts with an entry for tick 0.
    std::vector<Score> scores{Score{}};
    std::vector<Tick> serves{Tick{0}};
    std::vector<Rally> longer_rallies{Rally{}};  ///< each longer than the one before
};

}  // namespace pong
