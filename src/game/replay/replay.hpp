#pragma once

#include <vector>

#include "game/setup.hpp"
#include "pong/game/match.hpp"

namespace pong {

/// From this tick on, until the next change, a player gives this input.
struct InputChange {
    Tick tick = 0;
    Input input;
};

/// The state of the match at one tick. Its barriers are left out, since the court has them.
struct Checkpoint {
    Match match;
    bool is_edit = false;  ///< the state was set by hand, in the lab, and does not follow from the inputs

    Tick tick() const { return match.tick; }
};

/// The inputs alone decide a game. The checkpoints let a viewer jump about in it, and let it play on to the
/// recorded score even if a later release has corrected the physics.
struct Replay {
    Setup setup;
    PerPlayer<std::vector<InputChange>> inputs;
    std::vector<Checkpoint> checkpoints;  ///< in order of tick; the first is at 0 and the last at the end
    bool is_cut_short = false;            ///< the recording was full, and the game went on

    Tick length() const { return checkpoints.back().tick(); }
};

/// The limit on a replay's file, which recording stops just short of.
inline constexpr std::size_t most_replay_megabytes = 20;
inline constexpr std::size_t input_rows_per_line = 8;

/// No two neighbouring checkpoints are further apart than this.
inline constexpr Tick longest_checkpoint_gap = Tick{300} * ticks_per_second;

}  // namespace pong
