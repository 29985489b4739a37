#pragma once

#include "ui/kit/page.hpp"
#include "ui/play/story.hpp"

namespace pong {

/// How the lead went: the line rises with each point of `upper`, and has the colour of whoever scored.
Fill lead_chart(const Story& story, Player upper);

/// A run's returns as a bar, beside the best before it if there was one.
Fill run_chart(int returns, int best_before);

}  // namespace pong
