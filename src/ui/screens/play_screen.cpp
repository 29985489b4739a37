#include "ui/screens/play_screen.hpp"

#include <fmt/format.h>

#include "storage/courts/court_library.hpp"
#include "ui/match/record_keeping.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/picture/hud.hpp"
#include "ui/replay/saving.hpp"

namespace pong {
namespace {

constexpr int ticks_per_count = ticks_per_second / 2;

enum class PauseRow { resume, restart, save, settings, leave };

std::vector<MenuItem> menu_items() {
    return {{"Resume"}, {"Restart"}, {"Save the replay"}, {"Settings"}, {"Leave the game"}};
}

}  // namespace

PlayScreen::PlayScreen(const OpenGame& opening, const AppState& app)
    : game_(opening.setup),
      record_key_(record_key(game_.court(), app.profile.folder("courts"))),
      trail_(opening.trail) {
    if (app.opens_lab) toggle_lab();
}

Navigation PlayScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if ((action == Action::lab && state_ != State::menu) || (lab_ && action == Action::back)) {
        toggle_lab();
        return Stay{};
    }
    if (lab_) {
        lab_->handle(command, game_, app);
        return Stay{};
    }
    if (is_over()) return handle_game_over(action, app);
    if (state_ == State::menu) return handle_menu(command, app);

    const bool is_running = state_ == State::playing || state_ == State::counting;
    if (action == Action::back) {
        state_ = State::menu;
        menu_.select(0);
    } else if (is_running && action == Action::pause) {
        state_ = State::paused;
    } else if (is_running && action == Action::interrupt && game_.setup().has_person()) {
        state_ = State::paused;
        count_ = 3 * ticks_per_count;
    } else if (!is_running &&
               (action == Action::pause || action == Action::confirm || action == Action::press)) {
        resume(app);
    }
    return Stay{};
}

/// A pause is carried into the lab and out of it.
void PlayScreen::toggle_lab() {
    if (lab_) {
        state_ = lab_->pace() == 0 && !is_over() ? State::paused : State::playing;
        lab_.reset();
    } else {
        lab_.emplace(game_, state_ == State::playing ? Lab::Start::running : Lab::Start::halted);
        count_ = 0;
        state_ = State::playing;
    }
}

Navigation PlayScreen::handle_game_over(Action action, AppState& app) {
    if (action == Action::back) return GoBack{};
    if (action == Action::watch) return OpenReplay{game_.timeline().replay()};
    if (action == Action::save) save_for_player(game_, app);
    if (action == Action::confirm) restart(app);
    return Stay{};
}

void PlayScreen::leave(AppState& app) const {
    if (app.on_game_left) app.on_game_left(game_.timeline().replay());
}

Navigation PlayScreen::handle_menu(const Command& command, AppState& app) {
    if (command.action == Action::back || command.action == Action::pause) resume(app);
    if (const std::optional<MenuChoice> choice = menu_.handle(command, menu_items())) {
        switch (static_cast<PauseRow>(choice->item)) {
            case PauseRow::resume: resume(app); break;
            case PauseRow::restart: restart(app); break;
            case PauseRow::save: save_for_player(game_, app); break;
            case PauseRow::settings: return OpenSettings{};
            case PauseRow::leave: return GoBack{};
        }
    }
    return Stay{};
}

void PlayScreen::resume(AppState& app) {
    state_ = count_ > 0 ? State::counting : State::playing;
    app.controls.spend_press();
}

void PlayScreen::restart(AppState& app) {
    Setup setup = game_.setup();
    setup.seed = setup.seed < largest_seed ? setup.seed + 1 : 0;
    leave(app);
    *this = PlayScreen({setup, trail_}, app);
    app.controls.spend_press();
}

void PlayScreen::tick(AppState& app) {
    if (state_ == State::counting) {
        if (--count_ == 0) state_ = State::playing;
        return;
    }
    if (is_over()) return game_.tick({});  // the last sparks

    if (is_assisted(app.settings)) game_.mark_changed();
    for (const Player player : both_players) {
        if (game_.setup().is_person(player)) game_.fit_paddle(player, app.settings);
    }
    game_.tick(
        people_.inputs(game_, app, lab_ ? std::nullopt : std::optional(CourtView::fit(game_.court()))));
    if (lab_) lab_->observe(game_);
    add_sounds(app.sounds, game_.court(), game_.match(), game_.events());
    add_rumbles(game_, app);
    app.tone = ball_tone(game_.match().world);
    if (is_over()) news_ = keep_record(game_, record_key_, app.profile);
}

double PlayScreen::pace(const AppState& app) const {
    if (state_ == State::counting) return 1;
    if (state_ != State::playing || game_.is_still()) return 0;
    return game_.court().pace * app.settings.game_speed / 100 * (lab_ ? lab_->pace() : 1);
}

void PlayScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    if (lab_) return lab_->draw(canvas, game_, app, blend);
    Settings settings = app.settings;
    settings.trail = trail_.value_or(settings.trail);
    const Scene scene = game_.scene(state_ == State::counting ? 1 : blend);
    const World& world = game_.match().world;
    draw_court(canvas, scene, CourtView::fit(game_.court()), settings, Detail::full);
    draw_hud(canvas, scene, game_.setup().players, app.profile.record(record_key_).best);

    if (is_over() && trail_) {
        // The lesson is about the path, so no panel covers it.
        canvas.text("GAME OVER", {640, 250}, {40, canvas.palette.bright, Align::centre, Weight::bold});
    } else if (is_over()) {
        draw_result(canvas, scene, game_.setup().players, news_);
        canvas.text(fmt::format("seed {}", game_.setup().seed), {play_area.high.x, 640},
                    {14, canvas.palette.quiet, Align::right});
    } else if (state_ == State::menu) {
        canvas.veil(0.55);
        draw_panel(canvas, {{440, 226}, {840, 320 + 46.0 * static_cast<double>(menu_items().size())}});
        canvas.text("PAUSED", {640, 265}, {32, canvas.palette.bright, Align::centre, Weight::bold});
        menu_.draw(canvas, menu_items());
    } else if (state_ == State::counting) {
        draw_banner(canvas, world, std::to_string((count_ + ticks_per_count - 1) / ticks_per_count),
                    "Get ready");
    } else if (state_ != State::playing) {
        draw_banner(canvas, world, "PAUSED", fmt::format("{} to go on", hint(app, Action::pause, "").keys));
    }
}

std::vector<Hint> PlayScreen::hints(const AppState& app) const {
    if (lab_) return lab_->hints(game_, app);
    if (is_over()) {
        const bool is_match = scoring(game_.court()) == Scoring::points;
        return {hint(app, Action::confirm, is_match ? "rematch" : "play again"),
                hint(app, Action::watch, "watch the replay"), hint(app, Action::save, "save it"),
                hint(app, Action::back, "leave")};
    }
    if (state_ == State::menu) {
        return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "select"),
                hint(app, Action::back, "resume")};
    }
    std::vector<Hint> hints = move_hints(game_.setup(), app, Mouse::steers);
    hints.push_back(hint(app, Action::pause, state_ == State::paused ? "resume" : "pause"));
    hints.push_back(hint(app, Action::lab, "lab"));
    hints.push_back(hint(app, Action::mute, app.settings.muted ? "unmute" : "mute"));
    hints.push_back(hint(app, Action::back, "menu"));
    return hints;
}

}  // namespace pong
