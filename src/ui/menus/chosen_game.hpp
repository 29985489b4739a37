#pragma once

#include "storage/courts/court_library.hpp"
#include "ui/screen.hpp"

// The court, the opponent and the length of match that the settings hold, and that Play starts.
namespace pong {

/// It is read afresh, so that it can be edited while the game is open. No other is read, since there may be
/// hundreds.
CourtEntry chosen_court(const AppState& app);

/// Its name, or its file's if it has a mistake or is named like a built-in court.
std::string court_label(const CourtEntry& entry);

/// Whether the choice of opponent has a say. A court may have one paddle, or name its own opponent.
bool takes_any_opponent(const CourtEntry& entry);

/// "Classic · Normal · First to 11".
std::string describe_game(const CourtEntry& entry, AppState& app);

Choice opponent_choice(const CourtEntry& entry, AppState& app);

/// The same, with the named opponents that the court allows after the levels.
Choice any_opponent_choice(const CourtEntry& entry, AppState& app);

Choice length_choice(const CourtEntry& entry, AppState& app);

/// Opens the game, or says what is wrong with the court.
void play(const CourtEntry& entry, PlayerKind opponent, AppState& app);

/// The same against the chosen opponent. On a court that a named one cannot visit, its level plays.
void play_chosen(const CourtEntry& entry, AppState& app);

/// For two people, on the chosen court or on the default one if that has no room for two.
void play_together(AppState& app);

}  // namespace pong
