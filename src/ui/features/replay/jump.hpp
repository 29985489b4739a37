#pragma once

#include <set>

#include "ui/long_job.hpp"
#include "ui/play/game_on_screen.hpp"

// Jumping between the points of a replay.
namespace pong {

/// The places to stop at that the checkpoints tell of: the start, serves, and the end.
std::set<Tick> marks_of(const Replay& replay);

enum class Jump { back, forward };

/// Goes to the point before or after the present one. A point can come and go between two checkpoints, so it
/// also looks through the play between the marks.
std::shared_ptr<LongJob> jump_job(RecordedGame& game, const std::set<Tick>& marks, Jump jump);

}  // namespace pong
