#pragma once

#include <string>

#include "storage/profile/profile.hpp"
#include "ui/match/game.hpp"

namespace pong {

/// Whether these settings make a game unlike those that the records were set in.
bool is_assisted(const Settings& settings);

/// Adds a finished game to the records if it counts, and returns the news for the game-over screen.
std::string keep_record(const Game& game, const std::string& key, Profile& profile);

/// A court's record in a line, or nothing if it has none yet.
std::string describe_record(const Court& court, const Record& record, PlayerKind opponent);

}  // namespace pong
