#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/player_kind.hpp"
#include "storage/profile/mistakes.hpp"

namespace pong {

inline constexpr int records_version = 1;

struct Tally {
    int wins = 0;
    int losses = 0;

    bool operator==(const Tally&) const = default;
};

/// What a player has done on one court.
struct Record {
    int best = 0;  ///< the score in survival, and the longest rally in a match
    std::map<PlayerKind, Tally> against;

    bool operator==(const Record&) const = default;
};

/// By `record_key`.
using Records = std::map<std::string, Record>;

/// Adds one game's record to a court's.
void add_to(Record& total, const Record& game);

/// What is wrong is left out.
Records read_records(const Field& file, Mistakes& mistakes);
std::string records_text(const Records& records);

}  // namespace pong
