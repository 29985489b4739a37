#include "ui/screens/play_screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/input/person_input.hpp"
#include "ui/lab/lab_screen.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/picture/hud.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/replay/saving.hpp"
#include "ui/screens/settings_screen.hpp"

namespace pong {
namespace {

constexpr int ticks_per_count = ticks_per_second / 2;

enum class PauseRow { resume, restart, save, settings, leave };

constexpr std::array<std::pair<PauseRow, std::string_view>, 5> pause_rows{
    {{PauseRow::resume, "Resume"},
     {PauseRow::restart, "Restart"},
     {PauseRow::save, "Save the replay"},
     {PauseRow::settings, "Settings"},
     {PauseRow::leave, "Leave the game"}}};

std::vector<MenuItem> menu_items() {
    std::vector<MenuItem> items;
    items.reserve(pause_rows.size());
    for (const auto& [row, label] : pause_rows) items.push_back({std::string(label)});
    return items;
}

}  // namespace

Navigation PlayScreen::enter(AppState& app) {
    if (app.opens_lab) return std::make_shared<LabScreen>(game_);
    return Stay{};
}

Navigation PlayScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (has_menu_) return handle_menu(command, app);
    if (action == Action::lab) {
        game_->is_paused |= std::exchange(count_, 0) > 0;
        return std::make_shared<LabScreen>(game_);
    }
    if (game_->has_ended()) return handle_game_over(action, app);

    if (action == Action::back) {
        has_menu_ = game_->is_paused = true;
        menu_.select(0);
    } else if (game_->is_paused) {
        if (action == Action::pause || action == Action::confirm || action == Action::press) resume(app);
    } else if (action == Action::pause) {
        game_->is_paused = true;
    } else if (action == Action::interrupt && game_->setup().has_person()) {
        game_->is_paused = true;
        count_ = 3 * ticks_per_count;
    }
    return Stay{};
}

Navigation PlayScreen::handle_game_over(Action action, AppState& app) {
    if (action == Action::back) return GoBack{};
    if (action == Action::watch) return std::make_shared<ReplayScreen>(game_->replay());
    if (action == Action::confirm) return restart(app);
    if (action == Action::save) save_for_player(*game_, app);
    return Stay{};
}

Navigation PlayScreen::handle_menu(const Command& command, AppState& app) {
    if (command.action == Action::back || command.action == Action::pause) resume(app);
    if (const std::optional<MenuChoice> choice = menu_.handle(command, menu_items())) {
        switch (pause_rows.at(choice->item).first) {
            case PauseRow::resume: resume(app); break;
            case PauseRow::restart: return restart(app);
            case PauseRow::save: save_for_player(*game_, app); break;
            case PauseRow::settings: return std::make_shared<SettingsScreen>(app);
            case PauseRow::leave: return GoBack{};
        }
    }
    return Stay{};
}

void PlayScreen::resume(AppState& app) {
    has_menu_ = game_->is_paused = false;
    app.controls.spend_press();
}

Navigation PlayScreen::restart(AppState& app) {
    Setup setup = game_->setup();
    setup.seed = setup.seed < largest_seed ? setup.seed + 1 : 0;
    leave(app);
    *this = PlayScreen(setup, app, trail_);
    app.controls.spend_press();
    return enter(app);
}

void PlayScreen::tick(AppState& app) {
    if (count_ > 0) {
        --count_;
    } else {
        game_->tick(app);
    }
}

double PlayScreen::pace(const AppState& /*app*/) const {
    if (game_->is_paused || game_->is_still()) return 0;
    return count_ > 0 ? 1 : game_->pace();
}

void PlayScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    Settings settings = app.settings;
    settings.trail = trail_.value_or(settings.trail);
    const Scene scene = game_->scene(count_ > 0 ? 1 : blend);
    const World& world = game_->match().world;
    draw_court(canvas, scene, CourtView::fit(game_->court()), settings, Detail::full);
    draw_hud(canvas, scene, game_->setup().players, game_->best());

    if (game_->has_ended() && trail_) {
        // The lesson is about the path, so no panel covers it.
        canvas.text("GAME OVER", {640, 250}, {40, canvas.palette.bright, Align::centre, Weight::bold});
    } else if (game_->has_ended()) {
        draw_result(canvas, scene, game_->setup().players, game_->record_news());
        canvas.text(fmt::format("seed {}", game_->setup().seed), {play_area.high.x, 640},
                    {14, canvas.palette.quiet, Align::right});
    } else if (has_menu_) {
        canvas.veil(0.55);
        draw_panel(canvas, {{440, 226}, {840, 320 + 46.0 * static_cast<double>(menu_items().size())}});
        canvas.text("PAUSED", {640, 265}, {32, canvas.palette.bright, Align::centre, Weight::bold});
        menu_.draw(canvas, menu_items());
    } else if (count_ > 0 && !game_->is_paused) {
        draw_banner(canvas, world, std::to_string((count_ + ticks_per_count - 1) / ticks_per_count),
                    "Get ready");
    } else if (game_->is_paused) {
        draw_banner(canvas, world, "PAUSED", fmt::format("{} to go on", hint(app, Action::pause, "").keys));
    }
}

std::vector<Hint> PlayScreen::hints(const AppState& app) const {
    if (game_->has_ended()) {
        const bool is_match = scoring(game_->court()) == Scoring::points;
        return {hint(app, Action::confirm, is_match ? "rematch" : "play again"),
                hint(app, Action::watch, "watch the replay"), hint(app, Action::save, "save it"),
                hint(app, Action::back, "leave")};
    }
    if (has_menu_) {
        return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "select"),
                hint(app, Action::back, "resume")};
    }
    std::vector<Hint> hints = move_hints(game_->setup(), app);
    hints.push_back(hint(app, Action::pause, game_->is_paused ? "resume" : "pause"));
    hints.push_back(hint(app, Action::lab, "lab"));
    hints.push_back(hint(app, Action::mute, app.settings.muted ? "unmute" : "mute"));
    hints.push_back(hint(app, Action::back, "menu"));
    return hints;
}

}  // namespace pong
