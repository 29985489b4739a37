#pragma once

#include "paint/canvas.hpp"
#include "ui/features/lab/bench.hpp"

namespace pong {

/// With discs, the momenta tip to tail and their total. Otherwise the watched ball's energy through time.
void draw_lab_graph(Canvas& canvas, const Box& box, const Bench& bench);

}  // namespace pong
