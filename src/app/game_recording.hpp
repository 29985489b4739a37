#pragma once

#include "game/replay/recorder.hpp"
#include "storage/files.hpp"
#include "ui/app_state.hpp"

namespace pong {

/// `--record` in a window. The first game goes to the file itself, and later ones to numbered files beside
/// it.
class GameRecording {
public:
    /// With an empty path, nothing is saved.
    explicit GameRecording(const FilePath& path) : first_(path), next_(path) {}

    /// If that fails, or the replay is cut short, the player is told and plays on.
    void save(const Recorder& recorder, const Match& match, AppState& app);

private:
    FilePath first_;
    FilePath next_;
};

}  // namespace pong
