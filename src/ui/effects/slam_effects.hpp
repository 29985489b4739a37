#pragma once

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "ui/picture/court_view.hpp"

namespace pong {

/// The lunge, the shock rings and the caption of each player's latest slam.
class SlamEffects {
public:
    /// Call on every tick, including those after the game is over, with the time that it stands for.
    void observe(const Events& events, double seconds);

    /// 1 while a paddle is thrown fully forward, and 0 at rest.
    double lunge(const Match& match, Player player) const;

    void draw_shocks(Canvas& canvas, const World& world, const CourtView& view) const;
    void draw_captions(Canvas& canvas, const World& world, const CourtView& view) const;

private:
    struct Shock {
        Ball ball;
        double age = 0;  // seconds
    };

    PerPlayer<std::optional<Shock>> shocks_;
};

/// A paddle that is slow after a mistimed push: an empty shell that fills as it recovers.
void draw_recovering_paddle(Canvas& canvas, const Box& on_canvas, Side side, Colour colour, double recovered);

}  // namespace pong
