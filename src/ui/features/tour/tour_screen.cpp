#include <map>

#include "storage/languages/court_words.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/features/goals/goals.hpp"
#include "ui/features/places/scenery.hpp"
#include "ui/features/rivals/face.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/features/tour/journey.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/play/demo.hpp"

namespace pong {
namespace {

/// At the foot of a picture: its medals, or a padlock.
void draw_stage_tab(Canvas& canvas, const Box& picture, const Record& record, bool is_open) {
    const Palette& palette = canvas.palette;
    const Vec2 centre{picture.centre().x, picture.high.y - 6};
    canvas.rect(box_around(centre, {is_open ? 66.0 : 30.0, 22}), palette.background, 11);
    if (is_open) {
        for (const Medal medal : all_medals)
            draw_medal(canvas, medal, record, centre + Vec2{20.0 * (static_cast<int>(medal) - 2), 0}, 7);
    } else {
        canvas.ring(centre - Vec2{0, 3}, 3.4, 1.6, palette.quiet);
        canvas.rect(box_around(centre + Vec2{0, 2.5}, {11, 9}), palette.quiet, 2);
    }
}

/// A lob at a rival in the orchard.
void draw_dusk(Canvas& canvas, const Box& box) {
    const Box sky = grown(box, -3);
    const Vec2 size = sky.size();
    const auto at = [&](double across, double down) {
        return sky.low + Vec2{across * size.x, down * size.y};
    };
    draw_place(canvas, sky, Place::orchard, rounding - 3);
    draw_rival(canvas, {at(0.7, 0.12), at(0.96, 0.88)}, {{0x9B, 0xE5, 0x64}, Crest::crown});

    constexpr int pieces = 10;
    const auto trail = [&](int piece) {
        const double share = static_cast<double>(piece) / pieces;
        return Stroke::End{at(0.12 + 0.38 * share, 0.24 + 0.5 * (share - 0.8) * (share - 0.8)), 1 + 3 * share,
                           faded(canvas.palette.players[Player::one], share)};
    };
    for (int piece = 0; piece < pieces; ++piece)
        canvas.shapes.emplace_back(Stroke{trail(piece), trail(piece + 1), trail(piece).width});
    canvas.shapes.emplace_back(Glow{trail(pieces).at, 0.2 * size.y, faded(canvas.palette.accent, 0.6)});
    canvas.disc(trail(pieces).at, 4.5, canvas.palette.bright);
}

/// A journey through each chapter's place, to the rival who waits at its end.
class TourScreen : public Screen {
public:
    explicit TourScreen(AppState& app);

    void show(Page& page, double blend) override;
    void uncover() override;
    void show_new_records() override { uncover(); }

private:
    Stop stop_for(std::size_t place);
    void find_next_to_win();

    const Tour& tour_;
    TourProgress progress_;
    std::map<std::size_t, Picture> pictures_;  // of the stages that have been in sight
    std::size_t stage_ = 0;                    // the last that was played, or the next to win
};

TourScreen::TourScreen(AppState& app)
    : Screen(app), tour_(tour_of(app)), progress_(tour_.record_keys, app.profile) {
    find_next_to_win();
}

void TourScreen::uncover() {
    const int won_before = progress_.count_stages_with(Medal::bronze);
    progress_ = TourProgress(tour_.record_keys, app_.profile);
    if (progress_.count_stages_with(Medal::bronze) > won_before) find_next_to_win();
}

/// The first open stage with no medal, from the present one on and then round from the start.
void TourScreen::find_next_to_win() {
    for (std::size_t step = 0; step < tour_.stages.size(); ++step) {
        const std::size_t place = (stage_ + step) % tour_.stages.size();
        if (!progress_.is_open(place) || progress_.medal(place) != Medal::none) continue;
        stage_ = place;
        return;
    }
}

void TourScreen::show(Page& page, double /*blend*/) {
    // Each stage that is won starts a view, which takes the focus to the next.
    page.start_view(std::to_string(progress_.count_stages_with(Medal::bronze)));
    const bool has_locks = !progress_.is_open(tour_.stages.size() - 1);
    page.column(page.frame(listed({tr("Tour"), progress_.describe()}), go_back()), [&](Column& column) {
        if (has_locks) column.text(tr("A medal on a stage opens the two after it."), Style::small);
        for (const Tour::Row& row : tour_.rows) {
            std::vector<Stop> stops;
            stops.reserve(row.count);
            for (std::size_t each = 0; each < row.count; ++each) stops.push_back(stop_for(row.first + each));
            const Court& last = tour_.stages[row.first + row.count - 1].court.value();
            show_journey(column, tr(row.name), last.staging.place, stops);
        }
        if (progress_.is_finished()) column.button({tr("See the ending"), open<EndingScreen>()});
    });
}

Stop TourScreen::stop_for(std::size_t place) {
    const Court& court = tour_.stages[place].court.value();
    const Record record = app_.profile.record(tour_.record_keys[place]);
    const Feat best = record.best_feat();
    const bool is_open = progress_.is_open(place);

    Card card{{.label = tr_court(court, court.name), .is_first = place == stage_}};
    card.button.line = !is_open ? tr("Locked")
                       : best.medal == Medal::none
                           ? describe_task(court)
                           : listed({medal_label(best.medal), describe_figure(court, best.figure)});
    card.picture = [this, place, &court, record, best, is_open](Canvas& canvas, const Box& picture) {
        if (court.staging.rival) {
            const Mood mood = best.medal == Medal::none ? Mood::stern : Mood::beaten;
            draw_rival(canvas, {picture.low, picture.high - Vec2{0, 14}}, character_of(court, canvas.palette),
                       {mood});
        } else {
            if (!pictures_.contains(place)) pictures_[place] = thumbnail_of(court, app_);
            pictures_.at(place)(canvas, picture);
            if (!is_open)
                canvas.rect(grown(picture, -3), faded(canvas.palette.background, 0.6), rounding - 3);
        }
        draw_stage_tab(canvas, picture, record, is_open);
    };
    if (is_open) {
        card.button.press = [this, place] {
            stage_ = place;
            app_.go(start_stage(place, app_));
        };
    }
    return {card, is_open, court.staging.rival.has_value()};
}

}  // namespace

Card tour_card(AppState& app) {
    return {{.label = tr("Tour"),
             .press = [&app] { app.go(std::make_shared<TourScreen>(app)); },
             .line = TourProgress(tour_stage_keys(), app.profile).describe()},
            draw_dusk};
}

}  // namespace pong
