#include "ui/features/tour/ending_screen.hpp"

#include <fmt/format.h>

#include "ui/features/goals/goal_picture.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/play/confetti.hpp"
#include "ui/widgets/card.hpp"

namespace pong {
namespace {

std::string describe_what_is_left(const TourProgress& progress) {
    const int stages = progress.count_stages_with(Medal::none);
    if (const int bare = stages - progress.count_stages_with(Medal::bronze); bare > 0)
        return fmt::format("The last stage is won. {} no medal yet.",
                           counted(bare, "stage has", "stages have"));
    if (const int golds = stages - progress.count_stages_with(Medal::gold); golds > 0)
        return fmt::format("A medal on every stage, and {} still to win.", counted(golds, "gold", "golds"));
    return "Gold on every stage. The next court is yours to make.";
}

}  // namespace

Navigation EndingScreen::enter(AppState& app) {
    app.sounds.push_back({Cue::win});
    return Stay{};
}

Navigation EndingScreen::handle(const Command& command, AppState& /*app*/) {
    const Action action = command.action;
    if (action == Action::confirm || action == Action::back || action == Action::press) return GoBack{};
    return Stay{};
}

double EndingScreen::pace(const AppState& app) const {
    return !app.settings.reduced_motion && age_ * tick_seconds < confetti_seconds ? 1 : 0;
}

void EndingScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Palette& palette = canvas.palette;
    const TourProgress progress(*tour_, app.profile);
    const double middle = canvas_size.x / 2;
    if (pace(app) > 0) draw_confetti(canvas, (age_ + blend) * tick_seconds);
    canvas.text("TOUR COMPLETE", {middle, 100},
                {64, medal_colours[Medal::gold], Align::centre, Face::bold});
    canvas.text(progress.describe(), {middle, 172}, {30, palette.bright, Align::centre, Face::bold});
    canvas.text(describe_what_is_left(progress), {middle, 220}, {20, palette.good, Align::centre});

    double y = 296;
    for (const Tour::Row& row : tour_->rows) {
        canvas.text(row.name, {240, y + 10}, {20, palette.players[Player::one], Align::right, Face::bold});
        for (std::size_t column = 0; column < row.count; ++column) {
            const CourtEntry& stage = tour_->stages[row.first + column];
            const Box box = card_box({{260, y}, {1160, y}}, column, row.count);
            draw_medal_row(canvas, app.profile.record(stage.record_key), box.centre(), 12);
            canvas.paragraph(stage.court->name, box.centre() + Vec2{0, 30}, box.size().x,
                             {15, palette.quiet, Align::centre}, 1);
        }
        y += 320 / static_cast<double>(tour_->rows.size());
    }
    canvas.text("Thank you for playing.", {middle, 630}, {20, palette.bright, Align::centre});
}

std::vector<Hint> EndingScreen::hints(const AppState& app) const {
    return {hint(app, Action::confirm, "go on")};
}

}  // namespace pong
