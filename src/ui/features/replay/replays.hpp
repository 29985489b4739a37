#pragma once

#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

/// Each starts a job that writes to the player's folder, and then tells them where, or why not.
Button save_button(const std::shared_ptr<RecordedGame>& game, AppState& app);
void export_for_player(Replay replay, AppState& app);

/// To save a game, and once it is over to watch it or save a clip of it.
std::vector<Button> replay_buttons(const std::shared_ptr<RecordedGame>& game, AppState& app);

/// Opens the list of saved replays.
Button replay_list_button(AppState& app);

std::shared_ptr<Screen> screen_for_replay(Replay replay, AppState& app);

/// The same for a file's text. A short one is read at once, and may throw `BadInput`. A long one is read over
/// many frames, and a mistake in it becomes a notice.
std::shared_ptr<Screen> screen_for_replay_text(std::string text, const std::string& origin, AppState& app);

}  // namespace pong
