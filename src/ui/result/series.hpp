#pragma once

#include <memory>

#include "game/setup.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

struct Tour;

/// A game that is to be played, and how the games before it between the same players went.
struct Series {
    Setup setup;
    std::string record_key;  ///< of the court as it was before its length was changed
    int games_to_win = 1;
    PerPlayer<int> games;    ///< won in this match
    PerPlayer<int> matches;  ///< won across rematches
    bool is_first_game = true;
    std::shared_ptr<const Tour> tour;  ///< that the court was chosen from, if any

    bool is_decided() const { return std::ranges::max(games) >= games_to_win; }
};

/// A person against `opponent`, at the length that the settings ask for. A goal keeps its court's own length,
/// and its own opponent if it names one. The entry must have a court.
Series start_series(const CourtEntry& entry, PlayerKind opponent, const Settings& settings,
                    std::int64_t seed);

/// One game, at the court's own length. `folder` has the user's courts.
Series single_game(const Setup& setup, const FilePath& folder);

/// With this game counted.
Series with_win(Series series, std::optional<Player> victor);

/// On to the next seed, and to a new match if this one is decided.
Series next_game(Series series);

}  // namespace pong
