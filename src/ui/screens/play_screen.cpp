#include "ui/screens/play_screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/goals/goal_picture.hpp"
#include "ui/input/person_input.hpp"
#include "ui/lab/lab_screen.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/picture/hud.hpp"
#include "ui/replay/saving.hpp"
#include "ui/screens/settings_screen.hpp"

namespace pong {
namespace {

constexpr int ticks_per_count = ticks_per_second / 2;

enum class PauseRow { resume, restart, save, settings, leave, count };

std::vector<MenuItem> menu_items() {
    const EnumTable<PauseRow, MenuItem> rows{
        {{"Resume"}, {"Restart"}, {"Save the replay"}, {"Settings"}, {"Leave the game"}}};
    return {rows.begin(), rows.end()};
}

}  // namespace

PlayScreen::PlayScreen(const Setup& setup, AppState& app, Purpose purpose)
    : PlayScreen(single_game(setup, app.profile.folder("courts")), app) {
    purpose_ = purpose;
    get_ready_ = {};
    has_briefing_ = false;
}

PlayScreen::PlayScreen(Series series, AppState& app, ResultMaker make_result)
    : series_(std::move(series)),
      game_(std::make_shared<LiveGame>(series_.setup, series_.record_key, app)),
      make_result_(std::move(make_result)),
      get_ready_(series_.setup) {
    has_briefing_ = may_retry() && series_.is_first_game;
    game_->set_standing({series_.games_to_win, series_.games});
}

Navigation PlayScreen::enter(AppState& app) {
    if (app.opens_lab || !game_->court().question.empty())
        return std::make_shared<LabScreen>(game_, LabUse::over_play);
    return Stay{};
}

Navigation PlayScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action == Action::watch && may_retry() && !is_briefing()) return restart(app);
    if (has_menu_) return handle_menu(command, app);
    if (action == Action::lab && may_open_lab()) {
        game_->is_paused |= std::exchange(countdown_ticks_, 0) > 0;
        result_.reset();  // the lab may change how the game ends
        return std::make_shared<LabScreen>(game_, LabUse::over_play);
    }
    if (result_) return result_->handle(command, app);
    if (game_->has_ended()) {
        if (purpose_ == Purpose::play) return Stay{};  // the last shot is still playing out
        return action == Action::confirm ? restart(app)
               : action == Action::back  ? Navigation{GoBack{}}
                                         : Stay{};
    }

    if (is_briefing()) {
        if (action == Action::back) return GoBack{};
        handle_briefing(command, app);
    } else if (action == Action::back) {
        has_menu_ = game_->is_paused = true;
        menu_.select(0);
        if (game_->setup().has_person()) countdown_ticks_ = 3 * ticks_per_count;  // the menu hides the ball
    } else if (is_waiting_for_players()) {
        get_ready_.notice_presses(app.controls);
        game_->is_paused = false;
        countdown_ticks_ = 3 * ticks_per_count;
    } else if (game_->is_paused) {
        if (action == Action::pause || action == Action::confirm || action == Action::press) resume(app);
    } else if (action == Action::pause) {
        game_->is_paused = true;
    } else if (action == Action::interrupt && game_->setup().has_person()) {
        game_->is_paused = true;
        countdown_ticks_ = 3 * ticks_per_count;
    }
    return Stay{};
}

/// A move key starts the game only if it is the one button, so that trying the keys cannot cut the reading
/// short.
void PlayScreen::handle_briefing(const Command& command, AppState& app) {
    const Action action = command.action;
    const bool is_the_button = app.settings.one_button && is_move(action) && !command.is_repeat;
    if (action != Action::confirm && action != Action::press && action != Action::pause && !is_the_button)
        return;
    has_briefing_ = false;
    resume(app);
}

Navigation PlayScreen::handle_menu(const Command& command, AppState& app) {
    if (command.action == Action::back || command.action == Action::pause) resume(app);
    if (const std::optional<MenuChoice> choice = menu_.handle(command, menu_items())) {
        switch (static_cast<PauseRow>(choice->item)) {
            case PauseRow::resume: resume(app); break;
            case PauseRow::restart: return restart(app);
            case PauseRow::save: save_for_player(*game_, app); break;
            case PauseRow::settings: return std::make_shared<SettingsScreen>(app);
            default: return GoBack{};
        }
    }
    return Stay{};
}

/// Two people must pause first, since Tab is easily hit in place of W.
bool PlayScreen::may_open_lab() const {
    return !game_->setup().has_two_people() || game_->is_paused || game_->has_ended();
}

bool PlayScreen::is_steered_by_pointer(const AppState& app) const {
    const auto uses_pointer = [&](Player player) {
        const PlayerControls held = controls_of(player, game_->setup(), app);
        return game_->setup().is_person(player) && (held.pointer || held.is_pointer_parked);
    };
    return !game_->has_ended() && !is_briefing() && !app.settings.one_button &&
           std::ranges::any_of(both_players, uses_pointer);
}

void PlayScreen::resume(AppState& app) {
    has_menu_ = game_->is_paused = false;
    app.controls.spend_press();
}

Navigation PlayScreen::restart(AppState& app) const {
    const auto fresh = std::make_shared<PlayScreen>(next_game(series_), app, make_result_);
    fresh->purpose_ = purpose_;
    return SwitchTo{fresh};
}

void PlayScreen::show_result_once_still() {
    if (game_->has_ended()) game_->is_paused = false;  // or a pause from the lab would hold it back
    if (result_ || !game_->is_still() || purpose_ == Purpose::show_the_path) return;
    result_.emplace(make_result_(*game_, series_), game_);
}

void PlayScreen::tick(AppState& app) {
    if (result_) {
        result_->tick(app);
    } else if (countdown_ticks_ > 0) {
        --countdown_ticks_;
    } else {
        game_->tick(app);
        show_result_once_still();
    }
}

double PlayScreen::pace(const AppState& app) const {
    if (result_) return result_->pace(app);
    if (game_->is_paused || game_->is_still() || is_briefing() || is_waiting_for_players()) return 0;
    return countdown_ticks_ > 0 ? 1 : game_->pace();
}

void PlayScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    Settings settings = app.settings;
    if (purpose_ == Purpose::show_the_path) settings.trail = TrailLength::whole_path;
    const Scene scene = game_->scene(countdown_ticks_ > 0 ? 1 : blend);
    const World& world = game_->match().world;
    draw_court(canvas, scene, CourtView::fit(game_->court()), settings,
               result_ ? Detail::bare : Detail::full);
    if (result_) return result_->draw(canvas, app, blend);
    draw_hud(canvas, scene, game_->setup().players, game_->best());

    if (game_->has_ended() && purpose_ == Purpose::show_the_path) {
        canvas.text("GAME OVER", {640, 250}, {40, canvas.palette.bright, Align::centre, Weight::bold});
    } else if (has_menu_) {
        canvas.veil(0.55);
        draw_panel(canvas, {{440, 226}, {840, 320 + 46.0 * static_cast<double>(menu_items().size())}});
        canvas.text("PAUSED", {640, 265}, {32, canvas.palette.bright, Align::centre, Weight::bold});
        menu_.draw(canvas, menu_items());
    } else if (is_briefing()) {
        draw_briefing(
            canvas, game_->court(), app.profile.record(series_.record_key),
            (app.settings.one_button ? "A move key" : hint(app, Action::confirm, "").keys) + " to start");
    } else if (is_waiting_for_players()) {
        get_ready_.draw(canvas, series_, app);
    } else if (countdown_ticks_ > 0 && !game_->is_paused) {
        draw_banner(canvas, world, std::to_string((countdown_ticks_ + ticks_per_count - 1) / ticks_per_count),
                    "Get ready");
    } else if (game_->is_paused) {
        draw_banner(canvas, world, "PAUSED", fmt::format("{} to go on", hint(app, Action::pause, "").keys));
    }
}

std::vector<Hint> PlayScreen::hints(const AppState& app) const {
    const Hint retry = hint(app, Action::watch, "retry");
    if (result_) {
        std::vector<Hint> hints = result_->hints(app);
        if (may_retry()) *std::ranges::find(hints, Action::watch, &Hint::action) = retry;
        return hints;
    }
    if (game_->has_ended() && purpose_ == Purpose::play) return {};
    if (game_->has_ended())
        return {hint(app, Action::confirm, "play again"), hint(app, Action::back, "leave")};
    if (has_menu_) {
        return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "select"),
                hint(app, Action::back, "resume")};
    }
    std::vector<Hint> hints = move_hints(game_->setup(), app);
    if (is_briefing()) {
        hints.insert(hints.end(), {hint(app, Action::confirm, "start"), hint(app, Action::back, "back")});
        return hints;
    }
    if (may_retry()) hints.push_back(retry);
    if (!is_waiting_for_players())
        hints.push_back(hint(app, Action::pause, game_->is_paused ? "resume" : "pause"));
    if (may_open_lab()) hints.push_back(hint(app, Action::lab, "lab"));
    hints.push_back(hint(app, Action::mute, app.settings.muted ? "unmute" : "mute"));
    hints.push_back(hint(app, Action::back, "menu"));
    return hints;
}

}  // namespace pong
