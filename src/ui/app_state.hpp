#pragma once

#include <string>
#include <vector>

#include "game/replay/replay.hpp"
#include "storage/profile/profile.hpp"
#include "ui/input/controls.hpp"
#include "ui/match/sound.hpp"

namespace pong {

/// What all screens share.
struct AppState {
    Profile profile;
    Settings settings;
    KeyLabels key_labels;
    Controls controls;
    Random seeds;
    bool opens_lab = false;
    std::function<void(const Replay&)> on_game_left;  ///< may be empty
    std::vector<Sound> sounds;                        ///< waiting to be played
    std::optional<Tone> tone;                         ///< of the latest tick
    std::vector<int> rumbles;                         ///< pads waiting to be shaken
    std::string notice;                               ///< shown until the player's next command

    /// Small enough to type, and for any JSON reader to hold exactly.
    std::int64_t new_seed() { return static_cast<std::int64_t>(seeds.next() >> 33U); }
};

}  // namespace pong
