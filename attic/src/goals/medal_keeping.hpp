#pragma once

#include <string>
#include <string_view>

#include "ui/play/record_keeping.hpp"

// For a game on a court with a goal, where medals take the place of the other records.
namespace pong {

/// Why no medal from this game will be saved, or nothing if it will. `key` is the court's in the records.
std::string_view medal_refusal(const RecordedGame& game, const std::string& key);

/// Saves the medal of a game that has ended, if it earned one that counts.
RecordNews keep_medal(const RecordedGame& game, const std::string& key, Profile& profile);

}  // namespace pong
