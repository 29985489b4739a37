#pragma once

#include "ui/app_state.hpp"
#include "ui/play/game_on_screen.hpp"

// These start a job that writes to the user's folder, and tells the player where, or why not.
namespace pong {

void save_for_player(const RecordedGame& game, AppState& app);
void export_for_player(Replay replay, AppState& app);

}  // namespace pong
