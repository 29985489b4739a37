#include "ui/play_screen.hpp"

#include <fmt/format.h>

#include "storage/court_library.hpp"
#include "ui/court_picture.hpp"
#include "ui/hud.hpp"
#include "ui/record_keeping.hpp"
#include "ui/saving.hpp"

namespace pong {
namespace {

constexpr int ticks_per_count = ticks_per_second / 2;

enum class PauseRow { resume, restart, save, settings, leave };

std::vector<MenuItem> menu_items() {
    return {{"Resume"}, {"Restart"}, {"Save the replay"}, {"Settings"}, {"Leave the game"}};
}

}  // namespace

PlayScreen::PlayScreen(const OpenGame& opening, const Shell& shell)
    : game_(opening.setup),
      record_key_(record_key(game_.court(), shell.profile.folder("courts"))),
      trail_(opening.trail) {
    if (shell.opens_lab) toggle_lab();
}

Next PlayScreen::handle(const Command& command, Shell& shell) {
    const Action action = command.action;
    if ((action == Action::lab && state_ != State::menu) || (lab_ && action == Action::back)) {
        toggle_lab();
        return Stay{};
    }
    if (lab_) {
        lab_->handle(command, game_, shell);
        return Stay{};
    }
    if (is_over()) return handle_game_over(action, shell);
    if (state_ == State::menu) return handle_menu(command, shell);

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
        resume(shell);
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

Next PlayScreen::handle_game_over(Action action, Shell& shell) {
    if (action == Action::back) return GoBack{};
    if (action == Action::watch) return OpenReplay{game_.timeline().replay()};
    if (action == Action::save) save_for_player(game_, shell);
    if (action == Action::confirm) restart(shell);
    return Stay{};
}

void PlayScreen::leave(Shell& shell) const {
    if (shell.on_game_left) shell.on_game_left(game_.timeline().replay());
}

Next PlayScreen::handle_menu(const Command& command, Shell& shell) {
    if (command.action == Action::back || command.action == Action::pause) resume(shell);
    if (const std::optional<Choice> choice = menu_.handle(command, menu_items())) {
        switch (static_cast<PauseRow>(choice->item)) {
            case PauseRow::resume: resume(shell); break;
            case PauseRow::restart: restart(shell); break;
            case PauseRow::save: save_for_player(game_, shell); break;
            case PauseRow::settings: return OpenSettings{};
            case PauseRow::leave: return GoBack{};
        }
    }
    return Stay{};
}

void PlayScreen::resume(Shell& shell) {
    state_ = count_ > 0 ? State::counting : State::playing;
    shell.controls.spend_press();
}

void PlayScreen::restart(Shell& shell) {
    Setup setup = game_.setup();
    setup.seed = setup.seed < largest_seed ? setup.seed + 1 : 0;
    leave(shell);
    *this = PlayScreen({setup, trail_}, shell);
    shell.controls.spend_press();
}

void PlayScreen::tick(Shell& shell) {
    if (state_ == State::counting) {
        if (--count_ == 0) state_ = State::playing;
        return;
    }
    if (is_over()) return game_.tick({});  // the last sparks

    if (is_assisted(shell.settings)) game_.mark_changed();
    for (const Player player : both_players) {
        if (game_.setup().is_person(player)) game_.fit_paddle(player, shell.settings);
    }
    game_.tick(people_.inputs(game_, shell, lab_ ? std::nullopt : std::optional(View::fit(game_.court()))));
    if (lab_) lab_->observe(game_);
    add_sounds(shell.sounds, game_.court(), game_.match(), game_.events());
    add_rumbles(game_, shell);
    shell.tone = ball_tone(game_.match().world);
    if (is_over()) news_ = keep_record(game_, record_key_, shell.profile);
}

double PlayScreen::pace(const Shell& shell) const {
    if (state_ == State::counting) return 1;
    if (state_ != State::playing || game_.is_still()) return 0;
    return game_.court().pace * shell.settings.game_speed / 100 * (lab_ ? lab_->pace() : 1);
}

void PlayScreen::draw(Canvas& canvas, const Shell& shell, double blend) const {
    if (lab_) return lab_->draw(canvas, game_, shell, blend);
    Settings settings = shell.settings;
    settings.trail = trail_.value_or(settings.trail);
    const Scene scene = game_.scene(state_ == State::counting ? 1 : blend);
    const World& world = game_.match().world;
    draw_court(canvas, scene, View::fit(game_.court()), settings, Detail::full);
    draw_hud(canvas, scene, game_.setup().players, shell.profile.record(record_key_).best);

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
        draw_banner(canvas, world, "PAUSED", fmt::format("{} to go on", hint(shell, Action::pause, "").keys));
    }
}

std::vector<Hint> PlayScreen::hints(const Shell& shell) const {
    if (lab_) return lab_->hints(game_, shell);
    if (is_over()) {
        const bool is_match = scoring(game_.court()) == Scoring::points;
        return {hint(shell, Action::confirm, is_match ? "rematch" : "play again"),
                hint(shell, Action::watch, "watch the replay"), hint(shell, Action::save, "save it"),
                hint(shell, Action::back, "leave")};
    }
    if (state_ == State::menu) {
        return {menu_hint(Axis::y, "choose"), hint(shell, Action::confirm, "select"),
                hint(shell, Action::back, "resume")};
    }
    std::vector<Hint> hints = move_hints(game_.setup(), shell, Mouse::steers);
    hints.push_back(hint(shell, Action::pause, state_ == State::paused ? "resume" : "pause"));
    hints.push_back(hint(shell, Action::lab, "lab"));
    hints.push_back(hint(shell, Action::mute, shell.settings.muted ? "unmute" : "mute"));
    hints.push_back(hint(shell, Action::back, "menu"));
    return hints;
}

}  // namespace pong
