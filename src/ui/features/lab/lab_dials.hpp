#pragma once

#include "ui/features/lab/bench.hpp"
#include "ui/kit/column.hpp"

namespace pong {

/// Everything that can be set in the lab. In a replay, what would change the game is dimmed.
void show_dials(Column& column, Bench& bench, AppState& app);

}  // namespace pong
