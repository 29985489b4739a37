#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "game/setup.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

struct AppState;
class LiveGame;
struct Result;
struct Series;

/// What games are played for when it is not the records, such as a friend's challenge.
struct Occasion {
    std::string aim;          ///< shown above the court; it may be empty
    bool keeps_seed = false;  ///< every game is another try at the same one

    /// Has the last word on a result.
    std::function<void(Result&, const std::shared_ptr<LiveGame>&, const Series&, AppState&)> tell;
};

/// A game that is to be played, and how the games before it between the same players went.
struct Series {
    Setup setup;
    std::string record_key;  ///< of the court as it was before its length was changed
    int games_to_win = 1;
    PerPlayer<int> games;    ///< won in this match
    PerPlayer<int> matches;  ///< won across rematches
    bool is_first_game = true;
    int points = 0;  ///< that win a game, if the menus have changed the court's own

    /// Reads the court's file again, if it has one. It may throw `BadInput`.
    std::function<Court()> read_court;

    std::optional<Occasion> occasion;

    bool is_decided() const { return std::ranges::max(games) >= games_to_win; }
};

/// A person against `opponent`, at the length that the settings ask for, unless the court sets its own task
/// or opponent. The entry must have a court. `folder` has the user's courts.
Series start_series(const CourtEntry& entry, PlayerKind opponent, const Settings& settings, std::int64_t seed,
                    const FilePath& folder);

/// The points that win a game, if the menus may change them.
std::optional<int> usual_points(const Court& court);

/// One game, at the court's own length. `folder` has the user's courts.
Series single_game(const Setup& setup, const FilePath& folder);

/// With this game counted.
Series with_win(Series series, std::optional<Player> victor);

/// On to the next seed, and to a new match if this one is decided.
Series next_game(Series series);

/// With the court as its file is now. Throws `BadInput` if that has a mistake in it.
Series with_court_reread(Series series, const FilePath& folder);

}  // namespace pong
