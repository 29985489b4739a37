#pragma once

#include <string_view>

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "ui/kit/words.hpp"
#include "ui/play/court_view.hpp"

namespace pong {

/// Of all that has to do with a prize. It is unlike the players' usual colours, and light on any court.
inline constexpr Colour prize_colour{0xFF, 0x8F, 0xD0};

inline constexpr EnumArray<Prize, std::string_view, 3> prize_labels{
    {to_tr("Another ball"), to_tr("Longer paddle"), to_tr("Faster shot")}};

/// A brick's colour while it is whole. The arcade look has only greys.
Colour brick_colour(const Palette& palette, const Barrier& brick, Look look);

/// The bricks that stand, with their cracks, the hits that they have left and their prizes.
void draw_bricks(Canvas& canvas, const World& world, const CourtView& view, Look look);

/// A prize as it is marked on its brick.
void draw_prize_badge(Canvas& canvas, Prize prize, Vec2 centre);

/// What each player has won and for how much longer, in their corner of the court.
void draw_prize_timers(Canvas& canvas, const Court& court, const Match& match, const CourtView& view);

}  // namespace pong
