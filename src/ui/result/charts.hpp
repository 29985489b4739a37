#pragma once

#include "paint/canvas.hpp"
#include "ui/result/story.hpp"

namespace pong {

/// How the lead went: the line rises with each point of `upper`, and has the colour of whoever scored.
void draw_lead(Canvas& canvas, const Box& box, const std::vector<Story::Score>& scores, Player upper);

/// A run's returns as a bar, beside the best before it if there was one.
void draw_run(Canvas& canvas, const Box& box, int returns, int best_before);

}  // namespace pong
