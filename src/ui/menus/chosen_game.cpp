#include "ui/menus/chosen_game.hpp"

#include <set>

#include "storage/courts/own_courts.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/hooks.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

constexpr std::array opponents{PlayerKind::easy, PlayerKind::normal, PlayerKind::hard, PlayerKind::expert,
                               PlayerKind::human};

bool has_two_paddles(const CourtEntry& entry) {
    return entry.court && entry.court->world.paddles[Player::one] && entry.court->world.paddles[Player::two];
}

int chosen_points(const Settings& settings, int usual) {
    return settings.match_points > 0 ? settings.match_points : usual;
}

std::string describe_opponent(const CourtEntry& entry, const Settings& settings) {
    return has_two_paddles(entry) ? tr(player_labels[opponent_on(*entry.court, settings.opponent)]) : "";
}

std::vector<NamedOpponent> named_opponents_on(const CourtEntry& entry, AppState& app) {
    return takes_any_opponent(entry) ? named_opponents(entry.court.value(), app)
                                     : std::vector<NamedOpponent>{};
}

std::optional<NamedOpponent> chosen_named_opponent(const CourtEntry& entry, AppState& app) {
    if (app.settings.rival.empty()) return std::nullopt;
    const std::vector<NamedOpponent> named = named_opponents_on(entry, app);
    const auto found = std::ranges::find(named, app.settings.rival, &NamedOpponent::id);
    return found == named.end() ? std::nullopt : std::optional(*found);
}

std::string describe_length(const CourtEntry& entry, const Settings& settings) {
    if (!entry.court) return "";
    const std::optional<int> usual = usual_points(*entry.court);
    if (!usual) return contest_on(*entry.court).describe_task(*entry.court);
    const Blank points{"points", chosen_points(settings, *usual)};
    return settings.best_of_three ? tr("Best of 3, to {points}", {points})
                                  : tr("First to {points}", {points});
}

/// The lengths go round once as single games, and once as the best of three.
void change_length(Settings& settings, int usual, int step) {
    const int now = chosen_points(settings, usual);
    const std::set<int> offered{5, 11, 21, usual, now};
    const std::vector<int> points(offered.begin(), offered.end());
    const auto place = static_cast<std::size_t>(std::ranges::find(points, now) - points.begin());
    const int next = points.at(cycled(place, step, points.size()));
    const bool has_gone_round = step < 0 ? next > now : next < now;
    if (has_gone_round) settings.best_of_three = !settings.best_of_three;
    settings.match_points = next == usual ? 0 : next;
}

}  // namespace

CourtEntry chosen_court(const AppState& app) {
    const std::vector<CourtSource> sources = court_sources(app.profile.folder("courts"));
    const auto found = std::ranges::find(sources, app.settings.court, &CourtSource::id);
    return read_entry(found != sources.end() ? *found : sources.front());
}

std::string court_label(const CourtEntry& entry) {
    const auto is_its_namesake = [&](const CourtSource& built_in) {
        return built_in.id != entry.id && built_in.id == court_id(entry.court->name);
    };
    const bool has_own_name = entry.court && std::ranges::none_of(court_sources({}), is_its_namesake);
    return has_own_name ? tr_court(*entry.court, entry.court->name) : text_of(path_from(entry.id).filename());
}

bool takes_any_opponent(const CourtEntry& entry) {
    return has_two_paddles(entry) && opponent_on(*entry.court, PlayerKind::human) == PlayerKind::human;
}

std::string describe_game(const CourtEntry& entry, AppState& app) {
    const std::optional<NamedOpponent> named = chosen_named_opponent(entry, app);
    return listed({court_label(entry), named ? named->name : describe_opponent(entry, app.settings),
                   describe_length(entry, app.settings)});
}

Choice opponent_choice(const CourtEntry& entry, AppState& app) {
    const std::string value = describe_opponent(entry, app.settings);
    Choice choice{tr("Opponent"), value.empty() ? tr("None") : value};
    if (!takes_any_opponent(entry)) return choice;
    choice.adjust = [&app](int step) {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(opponents, app.settings.opponent) - opponents.begin());
        app.settings.opponent = opponents.at(cycled(place, step, opponents.size()));
        app.sounds.push_back({Cue::menu});
    };
    return choice;
}

Choice any_opponent_choice(const CourtEntry& entry, AppState& app) {
    Choice choice = opponent_choice(entry, app);
    if (!choice.adjust) return choice;
    std::vector<NamedOpponent> all(opponents.size());
    std::ranges::transform(opponents, all.begin(),
                           [](PlayerKind kind) { return NamedOpponent{.level = kind}; });
    std::ranges::copy(named_opponents_on(entry, app), std::back_inserter(all));
    const std::optional<NamedOpponent> named = chosen_named_opponent(entry, app);
    if (named) {
        choice.value = named->name;
        choice.help = listed({tr(player_labels[named->level]), tr("Sets no record")});
    }
    const auto found = named ? std::ranges::find(all, named->id, &NamedOpponent::id)
                             : std::ranges::find(all, app.settings.opponent, &NamedOpponent::level);
    choice.adjust = [all, place = static_cast<std::size_t>(found - all.begin()), &app](int step) {
        const NamedOpponent& next = all.at(cycled(place, step, all.size()));
        app.settings.opponent = next.level;
        app.settings.rival = next.id;
        app.sounds.push_back({Cue::menu});
    };
    return choice;
}

Choice length_choice(const CourtEntry& entry, AppState& app) {
    const std::string value = describe_length(entry, app.settings);
    Choice choice{tr("Match"), value.empty() ? tr("None") : value};
    if (const std::optional<int> usual = entry.court ? usual_points(*entry.court) : std::nullopt) {
        choice.adjust = [&app, usual](int step) {
            change_length(app.settings, *usual, step);
            app.sounds.push_back({Cue::menu});
        };
    }
    return choice;
}

void play(const CourtEntry& entry, PlayerKind opponent, AppState& app) {
    if (!entry.court) {
        app.notice = entry.error;
        return;
    }
    app.go(std::make_shared<PlayScreen>(
        start_series(entry, opponent, app.settings, app.new_seed(), app.profile.folder("courts")), app));
}

void play_chosen(const CourtEntry& entry, AppState& app) {
    const std::optional<NamedOpponent> named = chosen_named_opponent(entry, app);
    if (!named) return play(entry, app.settings.opponent, app);
    const Series series =
        start_series(entry, named->level, app.settings, app.new_seed(), app.profile.folder("courts"));
    app.go(std::make_shared<PlayScreen>(named->joins(series), app));
}

void play_together(AppState& app) {
    const CourtEntry chosen = chosen_court(app);
    play(takes_any_opponent(chosen) ? chosen : read_entry(court_sources({}).front()), PlayerKind::human, app);
}

}  // namespace pong
