#pragma once

#include "game/replay/playback.hpp"
#include "storage/exports/lab_csv.hpp"

// What is made from a replay. The functions that take a folder choose a new name in it and overwrite nothing.
namespace pong {

/// Plays a replay from start to end, writing the CSV that is asked for.
Playback play_through(Replay replay, const CsvOptions& csv);

FilePath save_replay(const Replay& replay, const FilePath& folder);

/// The same, for a caller that has made the `replay_text` already.
FilePath save_replay(const Replay& replay, std::string_view text, const FilePath& folder);

FilePath save_clip(const Replay& replay, std::string_view gif, const FilePath& folder);

/// Writes the lab's trace and bounces, a slice at a time. A trace that would pass half a million rows skips
/// ticks to stay under.
class CsvExport {
public:
    CsvExport(Replay replay, const FilePath& folder);

    /// Gives the share that is done, or nothing once the files are whole.
    std::optional<double> advance();

    const CsvOptions& files() const { return files_; }

private:
    CsvOptions files_;
    Playback playback_;
    LabCsv log_;
};

}  // namespace pong
