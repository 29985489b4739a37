#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/player_kind.hpp"
#include "pong/game/goal.hpp"
#include "pong/physics/enum_array.hpp"
#include "storage/profile/mistakes.hpp"

namespace pong {

inline constexpr int records_version = 3;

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

/// All that a records file holds. Each copy of the game counts its own wins and losses, so two books can be
/// merged any number of times, and still count each game once.
struct RecordBook {
    std::string this_copy;  ///< the random name of the copy that keeps the file, once it has saved a game
    std::map<std::string, Records> by_copy;  ///< games from before format 3 are under an empty name

    bool operator==(const RecordBook&) const = default;
};

/// Adds one game's record to a court's.
void add_to(Record& total, const Record& game);

/// A court's record over all copies.
Record total_of(const RecordBook& book, const std::string& key);

/// Takes in what `other` knows and `book` does not. Gives the number of courts with something new.
int merge_into(RecordBook& book, const RecordBook& other);

/// Moves records from each old key to its new ones, and adds them to any that are there.
void change_keys(RecordBook& book, const std::multimap<std::string, std::string>& new_by_old);

/// What is wrong is left out. Keys at the top of the file that are not the book's are left to the caller.
RecordBook read_records(const Field& file, Mistakes& mistakes);
std::string records_text(const RecordBook& book);

}  // namespace pong
