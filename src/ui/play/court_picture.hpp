#pragma once

#include "storage/profile/settings.hpp"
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

}  // namespace pong
