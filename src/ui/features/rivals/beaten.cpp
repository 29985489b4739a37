#include "storage/courts/court_file.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/features/layers.hpp"
#include "ui/features/rivals/face.hpp"
#include "ui/features/rivals/rivals.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/play/score/result.hpp"
#include "ui/play/score/series.hpp"

namespace pong {
namespace {

/// The latest game against a rival away from its stage.
struct Visitor {
    std::string source;               ///< of the court that is played
    std::optional<Court> with_habit;  ///< the same court as the computer is shown it
};

/// A habit is part of a goal, so the computer is shown the court with one.
class CreatureOfHabit : public InputSource {
public:
    CreatureOfHabit(std::shared_ptr<InputSource> computer, Court with_habit)
        : computer_(std::move(computer)), with_habit_(std::move(with_habit)) {}

    Input decide(const Court& /*court*/, const Match& match) override {
        return computer_->decide(with_habit_, match);
    }

private:
    std::shared_ptr<InputSource> computer_;
    Court with_habit_;
};

std::vector<const CourtEntry*> stages_of_beaten_rivals(AppState& app) {
    std::vector<const CourtEntry*> stages;
    for (const CourtEntry& stage : tour_of(app).stages) {
        if (stage.court.value().staging.rival &&
            app.profile.record(stage.record_key).best_feat().medal != Medal::none)
            stages.push_back(&stage);
    }
    return stages;
}

/// The change goes through the court's text, which is what a replay or a link carries.
Court with_keys(const Court& court, const Court& stage, std::initializer_list<std::string_view> borrowed,
                std::vector<std::string> overrides = {}) {
    const Tree file = Field::parse(stage.source, stage.name).tree();
    for (const std::string_view path : borrowed) {
        if (file[path]) overrides.push_back(std::string(path) + "=" + toml_string(file[path].text));
    }
    return read_court(Field::parse(court.source, court.name, overrides), court.name);
}

Court with_rival_of(const Court& stage, const Court& court) {
    return with_keys(court, stage,
                     {"rival.crest", "rival.entering", "rival.winning", "rival.losing", "colours.paddle2"},
                     {"rival.name=" + toml_string(stage.staging.rival.value().name)});
}

/// Nothing where the habit makes no sense: with discs, or where the loader refuses it, as it does for a
/// racket.
std::optional<Court> with_habit_of(const Court& stage, const Court& court) {
    if (!stage.goal.value().habit || court.world.collisions) return std::nullopt;
    try {
        return with_keys(court, stage, {"goal.habit"},
                         {"goal.task=win", "goal.within=conceded", "goal.gold=0", "goal.silver=1"});
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

/// A habit can be learnt and beaten, so the game is not one for the level's records or for a challenge.
Series against_rival_of(const Court& stage, Series series, AppState& app) {
    series.setup.court = with_rival_of(stage, series.setup.court);
    series.read_court = [stage, read = series.read_court] { return with_rival_of(stage, read()); };
    series.record_key.clear();
    series.occasion =
        Occasion{.tell = [](Result& result, const std::shared_ptr<LiveGame>& game, const Series&, AppState&) {
            std::erase(result.notes, game->record_news().words);
            game->has_had_help = true;
        }};
    app.features.of<Visitor>() = {series.setup.court.source, with_habit_of(stage, series.setup.court)};
    return series;
}

}  // namespace

std::vector<NamedOpponent> beaten_opponents(const Court& court, AppState& app) {
    if (!court.world.paddles[Player::two]) return {};
    if (is_plain(court) || court.goal || court.staging.rival || scoring(court) != Scoring::points) return {};
    std::vector<NamedOpponent> opponents;
    for (const CourtEntry* entry : stages_of_beaten_rivals(app)) {
        const Court& stage = entry->court.value();
        opponents.push_back(
            {entry->id, tr_rival(stage.staging.rival.value(), stage.staging.rival.value().name),
             opponent_on(stage, PlayerKind::normal),
             [&stage, &app](Series series) { return against_rival_of(stage, std::move(series), app); }});
    }
    return opponents;
}

Seats with_visitors_habit(Seats seats, const Setup& setup, AppState& app) {
    const Visitor& visitor = app.features.of<Visitor>();
    if (visitor.with_habit && visitor.source == setup.court.source && is_level(setup.players[Player::two]))
        seats[Player::two] = std::make_shared<CreatureOfHabit>(seats[Player::two], *visitor.with_habit);
    return seats;
}

void show_crest_choice(Column& column, AppState& app) {
    std::vector<std::optional<Crest>> crests{std::nullopt};
    std::string value = tr("Your own");
    for (const CourtEntry* entry : stages_of_beaten_rivals(app)) {
        const Rival& rival = entry->court.value().staging.rival.value();
        if (std::ranges::count(crests, rival.crest) == 0) crests.emplace_back(rival.crest);
        if (app.settings.crest == rival.crest) value = tr_rival(rival, rival.name);
    }
    if (crests.size() == 1 && !app.settings.crest) return;

    const Adjust adjust = [crests, &app](int step) {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(crests, app.settings.crest) - crests.begin());
        app.settings.crest = crests.at(cycled(place % crests.size(), step, crests.size()));
    };
    const Choice choice{tr("Look"), value, adjust,
                        tr("Your paddle's, except on a plain court such as Classic.")};
    constexpr double figure_width = 48;
    Box row = column.take(height_of(column.page, choice, column.width - figure_width));
    draw_rival(column.canvas, at_most(cut_right(row, figure_width), {figure_width, 72}),
               {column.canvas.palette.players[Player::one], app.settings.crest}, {Mood::calm});
    add_choice(column.page, row, choice);
}

}  // namespace pong
