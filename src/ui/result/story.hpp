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
    struct Speed {
        Tick tick = 0;
        double speed = 0;
    };
    struct SlamBy {
        Tick tick = 0;
        Player player = Player::one;
    };

    /// Call after each tick.
    void observe(const Match& match, const Events& events);

    /// Forgets all that is after this tick.
    void cut(Tick tick);

    Rally best_rally() const { return longer_rallies.back(); }
    double top_speed() const { return higher_speeds.back().speed; }

    // Each list but the slams starts with an entry for tick 0.
    std::vector<Score> scores{Score{}};
    std::vector<Tick> serves{Tick{0}};
    std::vector<Rally> longer_rallies{Rally{}};  ///< each longer than the one before
    std::vector<Speed> higher_speeds{Speed{}};
    std::vector<SlamBy> slams;
};

}  // namespace pong
