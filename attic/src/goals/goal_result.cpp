#include "ui/features/goals/goal_result.hpp"

#include <fmt/format.h>

#include "game/goals/goal.hpp"
#include "ui/features/goals/goal_picture.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/features/tour/tour.hpp"

namespace pong {
namespace {

std::string describe_next_medal(const Court& court, const Match& match) {
    const Medal medal = medal_of(court, match);
    if (medal == Medal::gold) return "";
    if (medal == Medal::none) {
        return fmt::format("{}. For bronze: {}{}.", describe_failure(court, match),
                           lower_case(describe_task(court)),
                           court.goal->bronze ? ", " + describe_limit(court, Medal::bronze) : "");
    }
    const Medal next = medal == Medal::bronze ? Medal::silver : Medal::gold;
    const int excess = measure_of(court, match) - limit_of(*court.goal, next).value();
    return fmt::format("{} needs {} fewer.", medal_labels[next], excess);
}

/// The ending after the last stage, or after the medal that completes the set. Otherwise the next open stage.
std::optional<ResultChoice> way_on(const LiveGame& game, const Series& series) {
    std::shared_ptr<const Tour> tour = series.tour;
    if (!tour && std::ranges::count(tour_stage_keys(), series.record_key) > 0)
        tour = std::make_shared<Tour>(load_tour());
    const std::optional<std::size_t> place = tour ? tour->place_of(series.record_key) : std::nullopt;
    if (!place) return std::nullopt;

    const TourProgress progress(*tour, game.profile());
    const bool is_last = *place + 1 == tour->stages.size();
    const RecordNews& news = game.record_news();
    const bool completes_a_set = news.is_new_medal && news.medal_before < progress.lowest_medal();
    if (progress.is_finished() && (is_last || completes_a_set))
        return ResultChoice{"The end of the tour",
                            [tour](AppState&) { return SwitchTo{std::make_shared<EndingScreen>(tour)}; }};
    if (is_last || !progress.is_open(*place + 1)) return std::nullopt;
    return ResultChoice{
        "Next stage: " + shortened(tour->stages.at(*place + 1).court->name, 22),
        [tour, next = *place + 1](AppState& app) { return SwitchTo{start_stage(tour, next, app)}; }};
}

}  // namespace

void tell_goal(Result& result, const LiveGame& game, const Series& series) {
    const Court& court = game.court();
    const RecordNews& news = game.record_news();
    const Feat feat{medal_of(court, game.match()), measure_of(court, game.match())};
    const Record shown = game.has_had_assist ? Record{.assisted = feat} : Record{.unaided = feat};
    result.heading_colour = medal_colours[feat.medal];
    result.good_news = news.is_new_medal    ? "A new medal"
                       : news.is_new_record ? "A new best"
                                            : describe_best(court, game.profile().record(series.record_key));
    result.note = describe_next_medal(court, game.match());
    if (!news.words.empty()) result.note += (result.note.empty() ? "" : " ") + news.words + ".";
    result.draw_picture = [&court, shown](Canvas& canvas, const Box& box) {
        draw_medal_cards(canvas, court, shown, grown(box, {30, 0}));
    };
    result.has_confetti = news.is_new_medal;

    result.choices = {{"Retry", [again = next_game(series)](AppState& app) {
                           return SwitchTo{std::make_shared<PlayScreen>(again, app)};
                       }}};
    if (const std::optional<ResultChoice> next = way_on(game, series))
        result.choices.insert(feat.medal == Medal::none ? result.choices.end() : result.choices.begin(),
                              *next);
}

}  // namespace pong
