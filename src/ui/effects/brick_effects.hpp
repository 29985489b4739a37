#pragma once

#include <vector>

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "ui/picture/court_view.hpp"

namespace pong {

/// Whether the brick that this contact met is now gone.
inline bool breaks_brick(const World& world, const Contact& contact) {
    return contact.barrier && !is_standing(world, *contact.barrier);
}

/// The shards of bricks that have just burst, and the names of the latest prizes.
class BrickEffects {
public:
    /// Call on every tick, including those after the game is over, with the time that it stands for.
    void observe(const Match& match, const Events& events, double seconds);

    void draw_bursts(Canvas& canvas, const World& world, const CourtView& view, Look look) const;
    void draw_captions(Canvas& canvas, const CourtView& view) const;

private:
    struct Burst {
        std::size_t brick = 0;  // its index among the barriers
        double age = 0;         // seconds
    };
    struct Caption {
        PrizeWon won;
        double age = 0;
    };

    std::vector<Burst> bursts_;
    std::vector<Caption> captions_;
};

}  // namespace pong
