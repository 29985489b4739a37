#include "ui/result/result_screen.hpp"

#include <fmt/format.h>

#include "ui/picture/hud.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/replay/saving.hpp"
#include "ui/result/confetti.hpp"
#include "ui/widgets/card.hpp"

namespace pong {
namespace {

constexpr Box result_panel{{300, 20}, {980, 668}};
constexpr double choice_height = 42;
constexpr int deaf_ticks = ticks_per_second / 2;  // a press this early was meant for the game

/// The menu sits on the foot of the panel, and the picture has the room that it leaves.
double choices_top(const Result& result) {
    return result_panel.high.y - 30 - choice_height * static_cast<double>(result.choices.size());
}

}  // namespace

ResultScreen::ResultScreen(Result result, std::shared_ptr<const RecordedGame> game)
    : game_(std::move(game)), menu_({.top = choices_top(result), .width = 480, .row_height = choice_height}) {
    retell(std::move(result));
}

void ResultScreen::retell(Result result) {
    result_ = std::move(result);
    items_.clear();
    for (const ResultChoice& choice : result_.choices) items_.push_back({choice.label});
}

Navigation ResultScreen::handle(const Command& command, AppState& app) {
    if (age_ < deaf_ticks || command.is_repeat) return Stay{};
    if (command.action == Action::back) return GoBack{};
    if (command.action == Action::save) save_for_player(*game_, app);
    if (command.action == Action::watch)
        return std::make_shared<ReplayScreen>(game_->replay(), result_.best_rally.value_or(0));
    const std::optional<MenuChoice> choice = menu_.handle(command, items_);
    return choice ? result_.choices.at(choice->item).choose(app) : Stay{};
}

bool ResultScreen::is_throwing_confetti(const AppState& app) const {
    return result_.has_confetti && !app.settings.reduced_motion && age_ * tick_seconds < confetti_seconds;
}

double ResultScreen::pace(const AppState& app) const {
    return age_ < deaf_ticks || is_throwing_confetti(app) ? 1 : 0;
}

void ResultScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Palette& palette = canvas.palette;
    const double middle = result_panel.centre().x;
    canvas.veil(0.85);
    if (is_throwing_confetti(app)) draw_confetti(canvas, (age_ + blend) * tick_seconds);
    draw_panel(canvas, result_panel);
    const Colour colour =
        result_.heading_colour.value_or(result_.winner ? palette.players[*result_.winner] : palette.bright);
    canvas.text(result_.heading, {middle, 74}, {54, colour, Align::centre, Weight::bold});
    canvas.text(result_.score, {middle, 138}, {48, palette.bright, Align::centre, Weight::bold});
    const double note_y =
        canvas.paragraph(result_.good_news, {middle, 190}, 650, {21, palette.good, Align::centre}, 1);
    const double picture_y =
        canvas.paragraph(result_.note, {middle, note_y}, 650, {18, palette.quiet, Align::centre}, 2);

    const double figures_y = choices_top(result_) - 66;
    if (result_.draw_picture) result_.draw_picture(canvas, {{360, picture_y + 6}, {920, figures_y - 40}});
    for (std::size_t index = 0; index < result_.figures.size(); ++index) {
        const double x = card_box({{340, 0}, {940, 0}}, index, result_.figures.size()).centre().x;
        const ResultFigure& figure = result_.figures[index];
        canvas.text(figure.value, {x, figures_y}, {30, palette.bright, Align::centre, Weight::bold});
        canvas.text(figure.label, {x, figures_y + 32}, {17, palette.quiet, Align::centre});
    }
    menu_.draw(canvas, items_, focus_if(age_ >= deaf_ticks));
    canvas.text(fmt::format("seed {}", game_->setup().seed), result_panel.high - Vec2{16, 17},
                {14, palette.quiet, Align::right});
}

std::vector<Hint> ResultScreen::hints(const AppState& app) const {
    return {hint(app, Action::confirm, "select"),
            hint(app, Action::watch, result_.best_rally ? "watch the best rally" : "watch the replay"),
            hint(app, Action::save, "save"), hint(app, Action::back, "leave")};
}

}  // namespace pong
