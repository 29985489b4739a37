#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// The picture of discs, and their knocks.
std::unique_ptr<CourtLayer> disc_layer();

/// A rim round a darker face, so that a plain ball stays the brightest thing. `at` is on the canvas.
void draw_disc(Canvas& canvas, Vec2 at, double radius);

}  // namespace pong
