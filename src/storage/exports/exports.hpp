#pragma once

#include "game/replay/playback.hpp"
#include "storage/exports/csv.hpp"

// What is made from a replay. The functions that take a folder choose a new name in it and overwrite nothing.
namespace pong {

/// Plays a replay from start to end, writing the CSV that is asked for.
Playback play_through(Replay replay, const CsvOptions& csv);

FilePath save_replay(const Replay& replay, const FilePath& folder);

/// Writes the trace and the bounces. A trace that would pass half a million rows skips ticks to stay under.
CsvOptions export_csv(const Replay& replay, const FilePath& folder);

}  // namespace pong
