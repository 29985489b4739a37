#pragma once

#include "ui/play/picture/court_picture.hpp"

namespace pong {

/// A ramp, a bumper, one end of a portal, a brick or a block. It needs no match.
void draw_barrier(Canvas& canvas, const CourtView& view, const Barrier& barrier, const BarrierStyle& style);

/// The line that a mover's middle runs along, with a stop at each end. Any other barrier has none.
void draw_track(Canvas& canvas, const CourtView& view, const Barrier& barrier, const BarrierStyle& style);

/// A piece's colour while it is whole and unlit.
Colour piece_colour(const Palette& palette, const Barrier& piece, const BarrierStyle& style);

}  // namespace pong
