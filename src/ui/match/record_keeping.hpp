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
    bool is_first_win = false;  ///< against this level on this court
    int best_before = 0;
    bool is_new_medal = false;
    Medal medal_before = Medal::none;  ///< with or without an assist
};

/// What is said about the records during a game.
struct RecordToBeat {
    int best = 0;
    std::string_view note;  ///< why this game no longer counts
};

/// The seat of the person, or of the first of two.
Player first_person(const Setup& setup);

/// Who plays against that person, unless it is another person or nobody.
std::optional<PlayerKind> computer_rival(const Setup& setup);

/// For a game that must be against the computer, whatever the Opponent row says.
constexpr PlayerKind level_or_normal(PlayerKind kind) {
    return is_level(kind) ? kind : PlayerKind::normal;
}

/// Wins and losses against a level.
Tally tally_against(const Record& record, PlayerKind level);

/// Whether these players can set a record on this kind of court.
bool plays_for_records(const Setup& setup);

/// What a record measures: the longest rally in a match, and otherwise the returns.
int best_of(const Court& court, const Match& match);

/// Adds a game that has ended or is being left to the records. Only one that has ended with no help is a win
/// or a loss.
RecordNews keep_record(const RecordedGame& game, int unaided_best, const std::string& key, Profile& profile);

/// A court's record in a line, or nothing if it has none yet.
std::string describe_record(const Court& court, const Record& record, PlayerKind opponent);

}  // namespace pong
