#pragma once

#include <string>

#include "storage/profile/profile.hpp"
#include "ui/match/game_on_screen.hpp"

namespace pong {

/// Whether these settings make a game unlike those that the records were set in.
bool is_assisted(const Settings& settings);

/// What the game-over screen says about the records.
struct RecordNews {
    std::string words;
    bool is_new_record = false;
};

/// Adds a finished game to the records, if it counts.
RecordNews keep_record(const RecordedGame& game, const std::string& key, Profile& profile);

/// A court's record in a line, or nothing if it has none yet.
std::string describe_record(const Court& court, const Record& record, PlayerKind opponent);

}  // namespace pong
