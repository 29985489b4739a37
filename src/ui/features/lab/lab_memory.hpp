#pragma once

#include <optional>
#include <vector>

#include "game/replay/replay.hpp"

namespace pong {

/// How the lab is watched.
struct LabOptions {
    int halvings = 0;  ///< of the pace
    bool freezes = true;
    bool predicts = false;  ///< what comes after a contact is hidden until it is asked for

    double pace() const { return 1.0 / (1 << halvings); }
};

/// What the lab remembers of one game or experiment, from one visit to the next. No other game shares it.
struct LabMemory {
    LabOptions options;
    std::optional<std::vector<Ball>> arrangement;  ///< the bodies as they were last set out by hand
    std::optional<Replay> earlier_run;             ///< as it was before a rewind or a restart
};

/// All that has been watched: the earlier run while the present one only repeats its start, and otherwise
/// the present one.
Replay watched_run(const LabMemory& memory, Replay present);

}  // namespace pong
