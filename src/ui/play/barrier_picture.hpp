#pragma once

#include "ui/play/court_layer.hpp"

namespace pong {

/// All that a barrier's picture depends on, besides the barrier itself.
struct BarrierStyle {
    Look look = Look::modern;
    std::optional<Colour> colour;  ///< in place of the usual one for its kind
    bool glows = true;
    int damage = 0;                 ///< hits taken
    Vec2 offset;                    ///< of a mover, from where it was at tick 0
    std::size_t pair = 0;           ///< which of the court's portals it is one end of
    double flash = 0;               ///< 1 as a ball meets it, dying away to 0
    std::optional<Place> material;  ///< the place whose bricks it is like, if it can break
};

/// For one of the scene's barriers. High contrast, a diagram and the arcade look ignore a court's colours.
BarrierStyle style_of(const Drawing& drawing, std::size_t barrier);

/// A plain barrier.
void draw_block(Canvas& canvas, const CourtView& view, const Box& on_court, const BarrierStyle& style);

}  // namespace pong
