#include "ui/features/tour/tour_screen.hpp"

#include <algorithm>

#include "ui/features/goals/goal_picture.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/play/hud.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/features/tour/stage_picture.hpp"
#include "ui/widgets/card.hpp"

namespace pong {
namespace {

constexpr Box stage_grid{{160, 80}, {884, 664}};
constexpr Box stage_panel{{908, 80}, {1240, 600}};
constexpr Box tour_buttons{{908, 612}, {1240, 656}};
constexpr double medal_strip = 52;  // under each stage's picture
constexpr std::size_t fewest_rows =
    4;  // that the grid is divided into, so that a short tour is not stretched
constexpr std::size_t fewest_columns = 5;

}  // namespace

TourScreen::TourScreen(const std::vector<Chapter>& chapters, const AppState& app)
    : tour_(std::make_shared<Tour>(chapters)), progress_(*tour_, app.profile) {
    select_next_to_win();
}

void TourScreen::uncover(AppState& app) {
    const int won_before = progress_.count_stages_with(Medal::bronze);
    progress_ = TourProgress(*tour_, app.profile);
    if (progress_.count_stages_with(Medal::bronze) > won_before) select_next_to_win();
}

void TourScreen::select(std::size_t item) {
    item_ = item;
    if (item < back_item()) stage_ = item;
}

/// The first open stage with no medal, from the selected one on and then round from the start.
void TourScreen::select_next_to_win() {
    for (std::size_t step = 0; step < back_item(); ++step) {
        const std::size_t place = (stage_ + step) % back_item();
        if (progress_.is_open(place) && progress_.medal(place) == Medal::none) return select(place);
    }
}

/// The buttons are a row after the last chapter.
std::size_t TourScreen::row_of(std::size_t item) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        tour_->rows, [&](const Tour::Row& row) { return row.first + row.count <= item; }));
}

Box TourScreen::box_of(std::size_t item) const {
    if (item >= back_item()) return card_box(tour_buttons, item - back_item(), count_items() - back_item());
    const std::size_t row = row_of(item);
    const double pitch = stage_grid.size().y / static_cast<double>(std::max(tour_->rows.size(), fewest_rows));
    const double top = stage_grid.low.y + pitch * static_cast<double>(row);
    return card_box({{stage_grid.low.x, top}, {stage_grid.high.x, top + pitch - medal_strip}},
                    item - tour_->rows[row].first, std::max(tour_->rows[row].count, fewest_columns));
}

void TourScreen::move(Action action, const AppState& app) {
    const int step = action == Action::up || action == Action::left ? -1 : 1;
    if (app.settings.one_button) {  // any one key reaches all that can be chosen
        std::size_t item = cycled(item_, step, count_items());
        while (item < back_item() && !progress_.is_open(item)) item = cycled(item, step, count_items());
        return select(item);
    }
    if (action == Action::left || action == Action::right) return select(cycled(item_, step, count_items()));

    const std::vector<Tour::Row>& rows = tour_->rows;
    const std::size_t column = stage_ - rows[row_of(stage_)].first;
    const std::size_t row = cycled(row_of(item_), step, rows.size() + 1);
    select(row == rows.size() ? back_item() : rows[row].first + std::min(column, rows[row].count - 1));
}

Navigation TourScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action == Action::back) return GoBack{};
    if (action == Action::confirm) return choose(app);
    if (is_move(action)) move(action, app);
    if (action != Action::point && action != Action::press) return Stay{};
    for (std::size_t item = 0; item < count_items(); ++item) {
        if (!contains(box_of(item), command.at)) continue;
        select(item);
        if (action == Action::press) return choose(app);
    }
    return Stay{};
}

Navigation TourScreen::choose(AppState& app) const {
    if (item_ == back_item()) return GoBack{};
    if (item_ > back_item()) return std::make_shared<EndingScreen>(tour_);
    if (!progress_.is_open(item_)) return Stay{};
    return start_stage(tour_, item_, app);
}

void TourScreen::draw_stage(Canvas& canvas, const AppState& app, std::size_t place) const {
    const Palette& palette = canvas.palette;
    const CourtEntry& stage = tour_->stages[place];
    const Box box = box_of(place);
    canvas.rect(grown(box, place == item_ ? 2 : 0), place == item_ ? palette.bright : palette.lines, 9);
    canvas.rect(grown(box, -2), palette.panel, 7);
    draw_miniature(canvas, stage.court.value(), grown(box, -7));
    if (!progress_.is_open(place)) {
        canvas.rect(grown(box, -2), faded(palette.panel, 0.72), 7);
        draw_padlock(canvas, box.centre());
    }
    draw_medal_row(canvas, app.profile.record(stage.record_key), {box.centre().x, box.high.y + 19}, 8);
}

void TourScreen::draw_details(Canvas& canvas, const AppState& app) const {
    const Palette& palette = canvas.palette;
    const Court& court = tour_->stages[stage_].court.value();
    const Record record = app.profile.record(tour_->stages[stage_].record_key);
    const double left = stage_panel.low.x + 22;
    const double width = stage_panel.size().x - 40;
    draw_panel(canvas, stage_panel);
    canvas.paragraph(court.name, {left, 116}, width, {24, palette.bright, Align::left, Face::bold}, 1);
    canvas.paragraph(court.description, {left, 156}, width, {17, palette.quiet}, 6);
    canvas.paragraph(describe_task(court), {left, 318}, width,
                     {20, palette.bright, Align::left, Face::bold}, 1);
    canvas.text(describe_terms(court), {left, 348}, {17, palette.quiet});
    for (const Medal medal : all_medals) {
        const double y = 354 + 42 * static_cast<int>(medal);
        draw_medal(canvas, medal, record, {left + 13, y}, 13);
        canvas.text(describe_limit(court, medal), {left + 40, y}, {18, palette.bright});
    }
    const bool is_open = progress_.is_open(stage_);
    canvas.paragraph(
        is_open ? describe_best(court, record) : "Locked. A medal on either of the two before opens it.",
        {left, 536}, width, {17, is_open ? palette.good : palette.bad}, 2);
}

void TourScreen::draw(Canvas& canvas, const AppState& app, double /*blend*/) const {
    const Palette& palette = canvas.palette;
    canvas.text("TOUR", {40, 44}, {32, palette.bright, Align::left, Face::bold});
    canvas.text(progress_.describe(), {1240, 44}, {20, medal_colours[Medal::gold], Align::right});
    for (const Tour::Row& row : tour_->rows) {
        canvas.paragraph(row.name, {40, box_of(row.first).centre().y}, 112,
                         {18, progress_.is_open(row.first) ? palette.players[Player::one] : palette.quiet,
                          Align::left, Face::bold},
                         3);
    }
    for (std::size_t place = 0; place < back_item(); ++place) draw_stage(canvas, app, place);
    draw_details(canvas, app);
    for (std::size_t item = back_item(); item < count_items(); ++item)
        draw_card(canvas, box_of(item), item == back_item() ? "Back" : "Ending", "", focus_if(item == item_));
}

std::vector<Hint> TourScreen::hints(const AppState& app) const {
    std::vector<Hint> hints{{"↑ ↓ ← →", "choose"}};
    if (item_ >= back_item() || progress_.is_open(item_))
        hints.push_back(hint(app, Action::confirm, item_ < back_item() ? "play" : "select"));
    hints.push_back(hint(app, Action::back, "back"));
    return hints;
}

}  // namespace pong
