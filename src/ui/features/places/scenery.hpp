#pragma once

#include "paint/canvas.hpp"
#include "pong/game/staging.hpp"

namespace pong {

/// Fills a box of any shape with a place's sky and skyline. In high contrast it is plain black.
void draw_place(Canvas& canvas, const Box& box, Place place, double corner = 0);

/// The colour of a place's light, which is bright enough for words on its sky.
Colour light_of(Place place);

}  // namespace pong
