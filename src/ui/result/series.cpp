#include "ui/result/series.hpp"

#include "game/rules/rules.hpp"
#include "storage/courts/court_file.hpp"

namespace pong {

Series start_series(const CourtEntry& entry, PlayerKind opponent, const Settings& settings,
                    std::int64_t seed) {
    Court court = entry.court.value();
    const std::optional<Target> target = court.goal ? std::nullopt : target_of(court);
    if (target && settings.match_points > 0 && settings.match_points != target->points) {
        // The change goes through the court's text, which is what a replay carries.
        const std::array change{"rules.points=" + std::to_string(settings.match_points)};
        court = read_court(Field::parse(court.source, court.name, change), court.name);
    }
    return {person_against(opponent, court, seed), entry.record_key,
            target && settings.best_of_three ? 2 : 1};
}

Series single_game(const Setup& setup, const FilePath& folder) {
    return {setup, record_key(setup.court, folder)};
}

Series with_win(Series series, std::optional<Player> victor) {
    if (victor && ++series.games[*victor] == series.games_to_win) ++series.matches[*victor];
    return series;
}

Series next_game(Series series) {
    if (series.is_decided()) series.games = {};
    series.is_first_game = false;
    series.setup.seed = series.setup.seed < largest_seed ? series.setup.seed + 1 : 0;
    return series;
}

}  // namespace pong
