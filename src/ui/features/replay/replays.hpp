#pragma once

#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

/// To save a game, and once it is over to watch it.
std::vector<Button> replay_buttons(const std::shared_ptr<RecordedGame>& game, AppState& app);

/// Opens the list of saved replays.
Button replay_list_button(AppState& app);

std::shared_ptr<Screen> screen_for_replay(Replay replay, AppState& app);

}  // namespace pong
