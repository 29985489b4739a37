#pragma once

#include <string_view>

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "ui/kit/words.hpp"
#include "ui/play/barrier_picture.hpp"

namespace pong {

/// Of all that has to do with a prize. It is unlike the players' usual colours, and light on any court.
inline constexpr Colour prize_colour{0xFF, 0x8F, 0xD0};

inline constexpr EnumArray<Prize, std::string_view, 3> prize_labels{
    {to_tr("Another ball"), to_tr("Longer paddle"), to_tr("Faster shot")}};

/// A rectangle on the canvas, at any angle.
struct Slab {
    Vec2 centre;
    Vec2 along;  ///< a unit vector, the long way
    double length = 0;
    double breadth = 0;

    /// The point this far from its centre, the long way and the short.
    Vec2 at(double on, double across = 0) const {
        return centre + along * on + Vec2{along.y, -along.x} * across;
    }
};

Slab slab_of(const Box& box);

/// A brick's colour while it is whole. The arcade look has only greys.
Colour brick_colour(const Palette& palette, const Barrier& brick, const BarrierStyle& style);

/// The same after this many hits.
Colour worn(const Palette& palette, Colour whole, const Barrier& brick, int damage);

/// Its cracks, and its prize or the hits that it has left.
void draw_brick_marks(Canvas& canvas, const Slab& slab, const Barrier& brick, int damage);

/// A brick that is a box, with its marks.
void draw_brick(Canvas& canvas, const CourtView& view, const Barrier& brick, const BarrierStyle& style);

/// A prize as it is marked on its brick.
void draw_prize_badge(Canvas& canvas, Prize prize, Vec2 centre);

/// What each player has won and for how much longer, in their corner of the court.
void draw_prize_timers(Canvas& canvas, const Court& court, const Match& match, const CourtView& view);

}  // namespace pong
