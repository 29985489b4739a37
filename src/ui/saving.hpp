#pragma once

#include "ui/game.hpp"
#include "ui/shell.hpp"

// These write to the user's folder, and tell the player where, or why not.
namespace pong {

void save_for_player(const Game& game, Shell& shell);
void export_for_player(const Game& game, Shell& shell);

}  // namespace pong
