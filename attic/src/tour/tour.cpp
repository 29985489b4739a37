#include "ui/features/tour/tour.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "storage/assets.hpp"
#include "ui/play/play_screen.hpp"

namespace pong {
namespace {

constexpr std::size_t stages_opened_by_a_medal = 2;

}  // namespace

Tour::Tour(const std::vector<Chapter>& chapters) {
    for (const Chapter& chapter : chapters) {
        rows.push_back({chapter.name, stages.size(), chapter.stages.size()});
        stages.insert(stages.end(), chapter.stages.begin(), chapter.stages.end());
    }
}

std::optional<std::size_t> Tour::place_of(const std::string& record_key) const {
    const auto found = std::ranges::find(stages, record_key, &CourtEntry::record_key);
    if (found == stages.end()) return std::nullopt;
    return static_cast<std::size_t>(found - stages.begin());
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

TourProgress::TourProgress(const Tour& tour, const Profile& profile) {
    for (const CourtEntry& stage : tour.stages)
        medals_.push_back(profile.record(stage.record_key).best_feat().medal);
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
    return fmt::format("{} of {} medals", won, 3 * medals_.size());
}

std::shared_ptr<Screen> start_stage(const std::shared_ptr<const Tour>& tour, std::size_t place,
                                    AppState& app) {
    Series series = start_series(tour->stages.at(place), level_or_normal(app.settings.opponent), app.settings,
                                 app.new_seed());
    series.tour = tour;
    return std::make_shared<PlayScreen>(std::move(series), app);
}

}  // namespace pong
