#pragma once

#include "game/replay/best_rally.hpp"
#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

/// Saves a range, or else the best rally, as a GIF in the player's folder, and tells them where or why not.
Button clip_button(const std::shared_ptr<RecordedGame>& game, std::optional<TickRange> range, AppState& app);

/// Where the viewer saves: a clip, whose start and end are set there, or the whole replay.
std::shared_ptr<Screen> screen_for_saving(const Playback& viewed, AppState& app);

}  // namespace pong
