#pragma once

#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

/// Whether every game opens in the lab.
struct LabWish {
    bool is_wanted = false;
};

Card physics_card(AppState& app);
Button lab_button(const std::shared_ptr<RecordedGame>& game, AppState& app);

/// Opens the lab over a game if the player has asked for that, or its court asks a question.
void open_lab_if_wanted(const std::shared_ptr<RecordedGame>& game, AppState& app);

/// It starts the same way for every student.
std::shared_ptr<Screen> screen_for_experiment(const Court& court, AppState& app);

}  // namespace pong
