#pragma once

#include "storage/profile/settings.hpp"
#include "ui/play/court_layer.hpp"
#include "ui/play/presenter.hpp"

namespace pong {

/// Fills a box with what the layers put behind the court, if anything.
void draw_scenery(Canvas& canvas, const Scene& scene, const Box& box, double corner = 0);

/// Draws a match, with whatever its layers add.
void draw_court(const Drawing& drawing);

/// For a layer that draws the whole court in a look of its own.
void draw_layers(const Drawing& drawing, Pass pass);

/// Where a paddle is on the canvas, never too thin to see.
Box paddle_box(const Drawing& drawing, Player player);

/// Draws a paddle in this box, which may be a little off its place.
void draw_paddle_in(const Drawing& drawing, Player player, const Box& box);

/// Its player's colour, which lights up as it strikes.
Colour paddle_colour(const Drawing& drawing, Player player);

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
