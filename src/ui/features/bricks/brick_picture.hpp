#pragma once

#include <string_view>

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "ui/features/bricks/material.hpp"
#include "ui/kit/words.hpp"
#include "ui/play/picture/court_picture.hpp"

namespace pong {

/// Of all that has to do with a prize. It is unlike the players' usual colours, and light on any court.
inline constexpr Colour prize_colour{0xFF, 0x8F, 0xD0};

inline constexpr EnumArray<Prize, std::string_view, 3> prize_labels{
    {to_tr("Another ball"), to_tr("Longer paddle"), to_tr("Faster shot")}};

Slab slab_of(const Box& box);

/// A brick's colour while it is whole. The arcade look has only greys.
Colour brick_colour(const Palette& palette, const Barrier& brick, const BarrierStyle& style);

/// The same after this many hits.
Colour worn(const Palette& palette, Colour whole, const Barrier& brick, int damage);

/// What fills the outline of a long brick of this colour, under its grain.
Colour ground_colour(Colour colour, const Slab& slab, const Barrier& brick, const BarrierStyle& style);

/// The grain of its material, if it has one.
void draw_brick_grain(Canvas& canvas, const Slab& slab, Colour colour, const Barrier& brick,
                      const BarrierStyle& style);

/// Its cracks, and its prize or the hits that it has left.
void draw_brick_marks(Canvas& canvas, const Slab& slab, const Barrier& brick, const BarrierStyle& style);

/// A brick that is a box, with its marks.
void draw_brick(Canvas& canvas, const CourtView& view, const Barrier& brick, const BarrierStyle& style);

/// A prize as it is marked on its brick.
void draw_prize_badge(Canvas& canvas, Prize prize, Vec2 centre);

/// What each player has won and for how much longer, in their corner of the court.
void draw_prize_timers(Canvas& canvas, const Court& court, const Match& match, const CourtView& view);

}  // namespace pong
