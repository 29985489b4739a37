#pragma once

#include "paint/canvas.hpp"
#include "pong/game/court.hpp"

namespace pong {

/// The palette with a court's own colours. Each keeps its hue, but is made as much darker or lighter as
/// it takes for text to be readable, paddles to stand out and the ball to be the brightest thing.
Palette with_court_colours(Palette palette, const Colours& colours);

/// The colour that a court gives one of its barriers, if any, toned as a paddle's is.
std::optional<Colour> barrier_colour(const Colours& colours, std::size_t barrier);

/// How bright a colour looks, from 0 for black to 1 for white.
double luminance(Colour colour);

}  // namespace pong
