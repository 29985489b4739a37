#pragma once

#include <span>

#include "paint/canvas.hpp"
#include "pong/game/court.hpp"

namespace pong {

/// A body where the lab draws it, in canvas units.
struct DrawnBody {
    Ball body;
    Vec2 centre;
    double radius = 0;
    Vec2 tip;  ///< of its arrow
    bool has_words = true;
};

/// Writes each body's name, mass and velocity. Words keep off the bodies and each other where there is room.
/// `frame` is the court on the canvas.
void draw_labels(Canvas& canvas, const Court& court, const Box& frame, std::span<const DrawnBody> bodies);

}  // namespace pong
