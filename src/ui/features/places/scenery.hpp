#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// Fills a box of any shape with a place's sky and skyline. In high contrast it is plain black.
void draw_place(Canvas& canvas, const Box& box, Place place, double corner = 0);

/// The colour of a place's light, which is bright enough for words on its sky.
Colour light_of(Place place);

/// A court's scenery, and walls that take its light.
std::unique_ptr<CourtLayer> place_layer(Place place);

}  // namespace pong
