#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/player_kind.hpp"
#include "pong/game/goal.hpp"
#include "pong/physics/enum_array.hpp"
#include "storage/profile/mistakes.hpp"

namespace pong {

inline constexpr int records_version = 2;

struct Tally {
    int wins = 0;
    int losses = 0;

    bool operator==(const Tally&) const = default;
};

inline constexpr EnumArray<Medal, std::string_view, 4> medal_names{{"none", "bronze", "silver", "gold"}};

/// How well a court's task has been done.
struct Feat {
    Medal medal = Medal::none;
    int figure = 0;  ///< in the goal's measure, so less is better; it means nothing without a medal

    bool operator==(const Feat&) const = default;
};

/// The higher medal, and of equal ones the lower figure.
Feat better_of(const Feat& a, const Feat& b);

/// What a player has done on one court.
struct Record {
    int best = 0;  ///< the score in survival, and the longest rally in a match
    std::map<PlayerKind, Tally> against;
    Feat unaided;
    Feat assisted;  ///< with an assist on in the settings

    Feat best_feat() const { return better_of(unaided, assisted); }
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
