#include "ui/features/tour/tour_screen.hpp"

#include "ui/features/goals/goal_words.hpp"
#include "ui/features/goals/medals.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/play/thumbnail.hpp"

namespace pong {
namespace {

void draw_padlock(Canvas& canvas, const Box& picture) {
    const Palette& palette = canvas.palette;
    canvas.rect(grown(picture, -3), faded(palette.background, 0.7), rounding - 3);
    canvas.ring(picture.centre() - Vec2{0, 5}, 5.5, 2.5, palette.quiet);
    canvas.rect(box_around(picture.centre() + Vec2{0, 3}, {18, 14}), palette.quiet, 3);
}

/// On a tab at the foot of a picture.
void draw_stage_medals(Canvas& canvas, const Box& picture, const Record& record) {
    const Vec2 centre{picture.centre().x, picture.high.y - 9};
    canvas.rect(box_around(centre, {72, 24}), mix(canvas.palette.panel, canvas.palette.lines, 0.3), 12);
    for (const Medal medal : all_medals)
        draw_medal(canvas, medal, record, centre + Vec2{22.0 * (static_cast<int>(medal) - 2), 0}, 8);
}

}  // namespace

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
    const Vec2 card = is_compact(page.canvas) ? Vec2{150, 136} : Vec2{210, 176};
    const bool has_locks = !progress_.is_open(tour_.stages.size() - 1);
    page.column(page.frame(listed({tr("Tour"), progress_.describe()}), go_back()), [&](Column& column) {
        if (has_locks) column.text(tr("A medal on a stage opens the two after it."), Style::small);
        for (const Tour::Row& row : tour_.rows) {
            column.text(row.name, Style::strong, page.canvas.palette.accent);
            column.grid(row.count, card,
                        [&](std::size_t each, const Box& box) { show_stage(page, row.first + each, box); });
            column.space();
        }
        if (progress_.is_finished()) column.button({tr("See the ending"), open<EndingScreen>()});
    });
}

void TourScreen::show_stage(Page& page, std::size_t place, const Box& box) {
    const Court& court = tour_.stages[place].court.value();
    const Record record = app_.profile.record(tour_.record_keys[place]);
    const Feat best = record.best_feat();
    const bool is_open = progress_.is_open(place);
    if (page.shows(box) && !pictures_.contains(place)) pictures_[place] = thumbnail_of(court, app_);

    Card card{{.label = court.name, .is_first = place == stage_}};
    card.button.line = !is_open ? tr("Locked")
                       : best.medal == Medal::none
                           ? describe_task(court)
                           : listed({medal_label(best.medal), describe_figure(court, best.figure)});
    card.picture = [&](Canvas& canvas, const Box& picture) {
        pictures_.at(place)(canvas, picture);
        is_open ? draw_stage_medals(canvas, picture, record) : draw_padlock(canvas, picture);
    };
    if (is_open) {
        card.button.press = [this, place] {
            stage_ = place;
            app_.go(start_stage(place, app_));
        };
    }
    add_card(page, box, card);
}

}  // namespace pong
