#include "ui/features/tour/tour.hpp"

#include <algorithm>

#include "storage/assets.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

constexpr std::size_t stages_opened_by_a_medal = 2;

}  // namespace

Tour::Tour(const std::vector<Chapter>& chapters) {
    for (const Chapter& chapter : chapters) {
        rows.push_back({chapter.name, stages.size(), chapter.stages.size()});
        stages.insert(stages.end(), chapter.stages.begin(), chapter.stages.end());
    }
    for (const CourtEntry& stage : stages) record_keys.push_back(stage.record_key);
}

const Tour& tour_of(AppState& app) {
    std::optional<Tour>& tour = app.features.of<std::optional<Tour>>();
    return tour ? *tour : tour.emplace(load_tour());
}

const std::vector<std::string>& tour_stage_keys() {
    static const std::vector<std::string> keys = [] {
        std::vector<std::string> ids;
        for (const Asset& each : all_assets()) {
            if (each.name.starts_with("courts/tour/")) ids.push_back(text_of(FilePath(each.name).stem()));
        }
        return ids;
    }();
    return keys;
}

TourProgress::TourProgress(std::span<const std::string> record_keys, const Profile& profile) {
    for (const std::string& key : record_keys) medals_.push_back(profile.record(key).best_feat().medal);
}

Medal TourProgress::lowest_medal() const {
    return std::ranges::min(medals_);
}

int TourProgress::count_stages_with(Medal least) const {
    return static_cast<int>(std::ranges::count_if(medals_, [&](Medal each) { return each >= least; }));
}

bool TourProgress::is_open(std::size_t place) const {
    if (place < stages_opened_by_a_medal) return true;
    return std::ranges::any_of(
        std::span(medals_).subspan(place - stages_opened_by_a_medal, stages_opened_by_a_medal + 1),
        [](Medal each) { return each != Medal::none; });
}

std::string TourProgress::describe() const {
    const int won =
        count_stages_with(Medal::bronze) + count_stages_with(Medal::silver) + count_stages_with(Medal::gold);
    return tr("{won} of {all} medals", {{"won", won}, {"all", 3 * std::ssize(medals_)}});
}

std::shared_ptr<Screen> start_stage(std::size_t place, AppState& app) {
    return std::make_shared<PlayScreen>(
        start_series(tour_of(app).stages.at(place), level_or_normal(app.settings.opponent), app.settings,
                     app.new_seed(), app.profile.folder("courts")),
        app);
}

std::optional<Button> way_on_in_tour(const LiveGame& game, AppState& app) {
    const Tour& tour = tour_of(app);
    const auto found = std::ranges::find(tour.record_keys, game.record_key());
    if (found == tour.record_keys.end()) return std::nullopt;

    const auto next = static_cast<std::size_t>(found - tour.record_keys.begin()) + 1;
    const TourProgress progress(tour.record_keys, app.profile);
    const bool is_last = next == tour.stages.size();
    const RecordNews& news = game.record_news();
    const bool completes_a_set = news.is_milestone && news.before.best_feat().medal < progress.lowest_medal();
    if (progress.is_finished() && (is_last || completes_a_set))
        return Button{tr("The end of the tour"),
                      [&app] { app.go(SwitchTo{std::make_shared<EndingScreen>(app)}); }};
    if (is_last || !progress.is_open(next)) return std::nullopt;
    const Court& stage = tour.stages[next].court.value();
    return Button{tr("Next stage: {name}", {{"name", tr_court(stage, stage.name)}}),
                  [next, &app] { app.go(SwitchTo{start_stage(next, app)}); }};
}

}  // namespace pong
