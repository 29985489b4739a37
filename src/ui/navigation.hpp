#pragma once

#include <variant>

#include "game/replay/replay.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

struct Stay {};
struct GoBack {};
struct Quit {};
struct OpenSettings {};
struct OpenKeys {};
struct OpenReplayList {};
struct OpenLesson {};

struct OpenGame {
    Setup setup;
    std::optional<TrailLength> trail;  ///< in place of the player's own choice
};

struct OpenReplay {
    Replay replay;
};

/// Where a screen wants to go after a command.
using Navigation = std::variant<Stay, GoBack, Quit, OpenSettings, OpenKeys, OpenReplayList, OpenLesson,
                                OpenGame, OpenReplay>;

}  // namespace pong
