#pragma once

#include "game/replay/playback.hpp"
#include "storage/exports/csv.hpp"

namespace pong {

/// Whether the world was changed by hand at this tick. A change at tick 0 is only the set-up.
bool is_just_edited(const Playback& playback);

/// The lab's own trace and bounces, for a pupil's spreadsheet. Each heading has its unit, and the names and
/// energies are those on screen. Programs are better served by `CsvLog`.
class LabCsv {
public:
    LabCsv(const CsvOptions& options, const Court& court);

    /// Call at tick 0, and after each tick.
    void add(const Playback& playback);

    void finish();

private:
    void add_trace(const Match& match);
    void add_bounces(const Match& match, const Events& events);

    Output trace_;
    Output bounces_;
    Tick every_;
    bool is_changed_ = false;  // by hand, since the last rows of the trace
};

}  // namespace pong
