#include "ui/features/tour/ending_screen.hpp"

#include "storage/languages/court_words.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/goals/goals.hpp"
#include "ui/features/places/scenery.hpp"
#include "ui/features/rivals/face.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/play/picture/sparks.hpp"

namespace pong {
namespace {

std::string describe_what_is_left(const TourProgress& progress) {
    const int stages = progress.count_stages_with(Medal::none);
    if (const int bare = stages - progress.count_stages_with(Medal::bronze); bare > 0) {
        return tr_count("The last stage is won. {count} stage has no medal yet.",
                        "The last stage is won. {count} stages have no medal yet.", bare);
    }
    if (const int golds = stages - progress.count_stages_with(Medal::gold); golds > 0) {
        return tr_count("A medal on every stage, and {count} gold still to win.",
                        "A medal on every stage, and {count} golds still to win.", golds);
    }
    return tr("Gold on every stage. The next court is yours to make.");
}

/// A chapter's rival in its place, over its name and the best medal of each stage. A rival that is still
/// unbeaten gloats. `hop` is from 0 on the ground to 1.
void draw_chapter_card(Canvas& canvas, Box box, const Tour& tour, const Tour::Row& row, const AppState& app,
                       double hop) {
    const std::size_t last = row.first + row.count - 1;
    const Court& court = tour.stages[last].court.value();
    const Staging& staging = court.staging;
    draw_panel(canvas, box);
    box = grown(box, -spacing);
    const Box medals = cut_bottom(box, 26);
    for (std::size_t each = 0; each < row.count; ++each) {
        const Record record = app.profile.record(tour.record_keys[row.first + each]);
        const Box cell = cell_of(medals, each, row.count);
        draw_medal(canvas, std::max(record.best_feat().medal, Medal::bronze), record, cell.centre(),
                   std::min(cell.size().x / 2 + 1, 12.0));
    }
    const Character character =
        staging.rival ? character_of(court, canvas.palette) : Character{canvas.palette.accent};
    draw_text(canvas, staging.rival ? tr_rival(*staging.rival, staging.rival->name) : tr(row.name),
              cut_bottom(box, 34), styled(canvas, Style::strong, character.colour, Align::centre));
    if (staging.place) draw_place(canvas, box, *staging.place, rounding - 3);

    const bool is_beaten = app.profile.record(tour.record_keys[last]).best_feat().medal != Medal::none;
    const double height = box.size().y;
    draw_rival(canvas,
               box_around(box.centre() + Vec2{0, (0.06 - 0.12 * hop) * height}, {0.5 * height, 0.8 * height}),
               character, {is_beaten ? Mood::calm : Mood::gloating, {}});
}

}  // namespace

double EndingScreen::pace() const {
    return !app_.settings.reduced_motion && age_ * tick_seconds < confetti_seconds ? 1 : 0;
}

void EndingScreen::show(Page& page, double blend) {
    Canvas& canvas = page.canvas;
    const Tour& tour = tour_of(app_);
    const TourProgress progress(tour.record_keys, app_.profile);
    draw_backdrop(canvas);
    const double seconds = (age_ + blend) * tick_seconds;
    const Vec2 card = is_compact(canvas) ? Vec2{150, 150} : Vec2{190, 300};
    const Fill body = [&](Column& column) {
        column.text(tr("Tour complete"), Style::title, medal_colours[Medal::gold], Align::centre);
        column.text(progress.describe(), Style::heading, Align::centre);
        column.grid(tour.rows.size(), card, [&](std::size_t place, const Box& box) {
            // They hop in a wave for as long as the confetti falls.
            const double wave = std::abs(std::sin(5 * seconds - 0.6 * static_cast<double>(place)));
            const double hop = pace() > 0 ? wave * std::clamp(confetti_seconds - seconds, 0.0, 1.0) : 0;
            if (page.shows(box)) draw_chapter_card(canvas, box, tour, tour.rows[place], app_, hop);
        });
        column.text(describe_what_is_left(progress), Style::body, canvas.palette.good, Align::centre);
        column.text(tr("Thank you for playing."), Style::body, Align::centre);
    };
    const Fill controls = [&](Column& column) {
        column.buttons({{.label = tr("Go on"),
                         .press = go_back(),
                         .shortcut = Action::back,
                         .emphasis = Emphasis::primary,
                         .is_first = true},
                        {tr("Make a court"), [this] { app_.go(SwitchTo{screen_for_making(app_)}); }}});
    };
    Box room = at_most(grown(page.area, -margin_of(canvas)), {1216, 1100});
    const double width = std::min(room.size().x, 460.0);
    const Box foot = cut_bottom(room, page.height_of(controls, width));
    if (pace() > 0) draw_confetti(canvas, seconds);
    page.column(room, body, Anchor::middle);
    page.column(at_most(foot, {width, foot.size().y}), controls);
    page.announce(listed({tr("Tour complete"), progress.describe()}));
}

}  // namespace pong
