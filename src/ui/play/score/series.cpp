#include "ui/play/score/series.hpp"

#include "game/rules/rules.hpp"
#include "storage/courts/court_file.hpp"
#include "ui/hooks.hpp"

namespace pong {
namespace {

/// The change goes through the court's text, which is what a replay carries.
Court played_to(int points, const Court& court) {
    if (points == 0 || usual_points(court).value_or(points) == points) return court;
    const std::array change{"rules.points=" + std::to_string(points)};
    return read_court(Field::parse(court.source, court.name, change), court.name);
}

}  // namespace

std::optional<int> usual_points(const Court& court) {
    const std::optional<Target> target = target_of(court);
    return target && !contest_on(court).sets_a_task() ? std::optional(target->points) : std::nullopt;
}

Series start_series(const CourtEntry& entry, PlayerKind opponent, const Settings& settings, std::int64_t seed,
                    const FilePath& folder) {
    const Court& court = entry.court.value();
    return {.setup = person_against(opponent, played_to(settings.match_points, court), seed),
            .record_key = entry.record_key,
            .games_to_win = usual_points(court) && settings.best_of_three ? 2 : 1,
            .points = settings.match_points,
            .read_court = [id = entry.id, folder] { return load_court(id, folder); }};
}

Series with_court_reread(Series series, const FilePath& folder) {
    if (!series.read_court) return series;
    const Court court = series.read_court();
    const Court played = played_to(series.points, court);
    if (played.source == series.setup.court.source) return series;
    series.setup.court = played;
    series.record_key = record_key(court, folder);
    if (series.setup.players[Player::one] == PlayerKind::human &&
        series.setup.players[Player::two] != PlayerKind::pipe)
        series.setup = person_against(series.setup.players[Player::two], played, series.setup.seed);
    return series;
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
    if (series.occasion && series.occasion->keeps_seed) return series;
    series.setup.seed = series.setup.seed < largest_seed ? series.setup.seed + 1 : 0;
    return series;
}

}  // namespace pong
