#include "ui/features/tour/ending_screen.hpp"

#include "ui/features/editor/editor.hpp"
#include "ui/features/goals/medals.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/play/confetti.hpp"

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

/// Its name, and the best medal of each stage.
void show_chapter_medals(Column& column, const Tour& tour, const Tour::Row& row, const Profile& profile) {
    Box box = column.take(32);
    draw_text(column.canvas, row.name, cut_left(box, 0.35 * column.width),
              styled(column.canvas, Style::strong));
    for (std::size_t each = 0; each < row.count; ++each) {
        const Record record = profile.record(tour.record_keys[row.first + each]);
        draw_medal(column.canvas, std::max(record.best_feat().medal, Medal::bronze), record,
                   cell_of(box, each, row.count).centre(), 14);
    }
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
    if (pace() > 0) draw_confetti(canvas, (age_ + blend) * tick_seconds);
    const auto body = [&](Column& column) {
        column.text(tr("Tour complete"), Style::title, medal_colours[Medal::gold], Align::centre);
        column.text(progress.describe(), Style::heading, Align::centre);
        for (const Tour::Row& row : tour.rows) show_chapter_medals(column, tour, row, app_.profile);
    };
    page.dialog("ending", body, [&](Column& column) {
        column.text(describe_what_is_left(progress), Style::body, canvas.palette.good, Align::centre);
        column.text(tr("Thank you for playing."), Style::body, Align::centre);
        column.button({tr("Go on"), go_back(), Action::back, Emphasis::primary});
        column.button({tr("Make a court"), [this] { app_.go(SwitchTo{screen_for_making(app_)}); }});
    });
    page.announce(listed({tr("Tour complete"), progress.describe()}));
}

}  // namespace pong
