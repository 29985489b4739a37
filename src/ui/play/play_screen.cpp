#include "ui/play/play_screen.hpp"

#include <utility>

#include "ui/play/match_view.hpp"

namespace pong {
namespace {

constexpr int ticks_per_count = ticks_per_second / 2;

/// Nothing, and a notice, if the file now has a mistake in it.
std::shared_ptr<PlayScreen> screen_for_next(const Series& series, AppState& app) {
    try {
        return std::make_shared<PlayScreen>(with_court_reread(series, app.profile.folder("courts")), app);
    } catch (const BadInput& error) {
        app.notice = error.what();
        return nullptr;
    }
}

}  // namespace

Act play_next(const Series& series, AppState& app) {
    return [series, &app] {
        if (const std::shared_ptr<PlayScreen> next = screen_for_next(series, app)) app.go(SwitchTo{next});
    };
}

PlayScreen::PlayScreen(const Setup& setup, AppState& app, Purpose purpose)
    : PlayScreen(single_game(setup, app.profile.folder("courts")), app) {
    purpose_ = purpose;
    get_ready_ = {};
    briefing_ = {};
    entrance_ = {};
}

PlayScreen::PlayScreen(Series series, AppState& app)
    : Screen(app),
      series_(std::move(series)),
      game_(std::make_shared<LiveGame>(series_.setup, series_.record_key, app)),
      get_ready_(series_.setup) {
    if (series_.is_first_game && series_.setup.has_person()) {
        entrance_ = entrance_for(series_, app);
        briefing_ =
            contest_on(game_->court()).briefing(game_->court(), app.profile.record(series_.record_key));
    }
    game_->set_standing({series_.games_to_win, series_.games});
}

void PlayScreen::enter() {
    on_game_opened(game_, app_);
}

/// The screen above may have played on, or changed how the game ends.
void PlayScreen::uncover() {
    if (!game_->is_still()) result_.reset();
    tell_result_once_still();
}

PlayScreen::Stage PlayScreen::stage() const {
    if (game_->has_ended()) return result_ ? Stage::result : Stage::ending;
    if (game_->is_paused) return Stage::paused;
    if (game_->match().tick == 0 && (briefing_ || entrance_)) return Stage::briefing;
    if (game_->match().tick == 0 && get_ready_.is_waiting()) return Stage::getting_ready;
    return countdown_ticks_ > 0 ? Stage::counting_down : Stage::playing;
}

void PlayScreen::tick() {
    if (result_) {
        result_->tick();
    } else if (stage() == Stage::counting_down) {
        --countdown_ticks_;
    } else {
        game_->tick(app_);
        tell_result_once_still();
    }
}

double PlayScreen::pace() const {
    switch (stage()) {
        case Stage::playing: return game_->pace();
        case Stage::ending: return game_->is_still() ? 0 : game_->pace();
        case Stage::counting_down: return 1;
        case Stage::result: return result_->pace(app_.settings);
        default: return 0;
    }
}

InputMode PlayScreen::input_mode() const {
    const bool has_menu = stage() == Stage::briefing || stage() == Stage::paused || game_->is_still();
    return has_menu ? InputMode::menu : InputMode::play;
}

bool PlayScreen::is_steered_by_pointer() const {
    return !game_->has_ended() && input_mode() == InputMode::play &&
           is_steered_by_mouse(game_->setup(), app_);
}

bool PlayScreen::is_for_retrying() const {
    return game_->setup().has_person() && contest_on(game_->court()).sets_a_task();
}

void PlayScreen::show(Page& page, double blend) {
    const Stage now = stage();
    const bool is_live = input_mode() == InputMode::play && now != Stage::ending;
    MatchView shown{.game = *game_, .blend = now == Stage::playing ? blend : 1, .steered = &game_->setup()};
    shown.hud = hud_of(game_->scene(1), game_->setup(), app_.profile.record(series_.record_key).best);
    if (!no_record_reason().empty()) shown.hud.aside = {tr("Sets no record"), page.canvas.palette.bad};
    if (series_.occasion && !series_.occasion->aim.empty()) shown.hud.aside = {series_.occasion->aim};
    if (app_.settings.muted && shown.hud.aside.words.empty()) shown.hud.aside = {tr("Muted")};
    if (is_live) shown.pause = [this] { pause_with_countdown(); };
    shown.has_banner = now == Stage::counting_down;
    if (purpose_ == Purpose::show_the_path) shown.trail = TrailLength::whole_path;
    if (now == Stage::result || now == Stage::briefing || now == Stage::getting_ready)
        shown.detail = Detail::bare;
    const CourtView view = show_match(page, page.area, shown, app_);

    if (is_live) listen_in_play(page);
    if (now == Stage::briefing) show_briefing(page);
    if (now == Stage::getting_ready) {
        get_ready_.show(page, view, series_, app_);
        add_icon_button(page, box_around(page.area.low + Vec2{32, 32}, {least_target, least_target}),
                        Icon::back, {tr("Back"), [this] { ask_to_leave(); }, Action::back});
    }
    if (now == Stage::counting_down) {
        const int count = (countdown_ticks_ + ticks_per_count - 1) / ticks_per_count;
        draw_banner(page, game_->match().world, view, std::to_string(count), tr("Get ready"));
    }
    if (now == Stage::paused) show_paused(page, view);
    if (game_->is_still()) show_result(page, blend);
}

void PlayScreen::listen_in_play(Page& page) {
    page.on(Action::pause, [this] { game_->is_paused = true; });
    if (game_->setup().has_person()) page.on(Action::interrupt, [this] { pause_with_countdown(); });
    if (is_for_retrying()) page.on(Action::again, [this] { ask_to_restart(); });
    page.listen([this](const Command& command) {
        if (stage() == Stage::getting_ready) {
            get_ready_.notice_presses(app_.controls);
            countdown_ticks_ = 3 * ticks_per_count;
        }
        // The pause menu's keys work in play too, but for saving, whose news could not be shown. Two people
        // must pause first, since they crowd the keys.
        const Action action = command.action;
        if (game_->setup().has_two_people() || is_move(action) || is_pointing(action) ||
            action == Action::none || action == Action::save)
            return false;
        for (const Button& button : game_buttons(game_, app_)) {
            if (button.shortcut != action) continue;
            game_->is_paused |= std::exchange(countdown_ticks_, 0) > 0;
            button.press();
            return true;
        }
        return false;
    });
}

void PlayScreen::show_briefing(Page& page) {
    const Act start = [this] {
        briefing_ = {};
        entrance_ = {};
        resume();
    };
    const Fill controls = [&](Column& column) {
        column.hints(hints_for(*game_, game_->setup(), app_, Hints::all));
        column.buttons({{.label = entrance_ ? tr("Play") : tr("Start"),
                         .press = start,
                         .shortcut = Action::pause,
                         .emphasis = Emphasis::primary,
                         .is_first = true},
                        {tr("Back"), go_back(), Action::back}});
    };
    if (entrance_) return entrance_(page, controls);
    draw_backdrop(page.canvas, 0.5);
    page.dialog("briefing", briefing_, controls);
    page.announce(contest_on(game_->court()).describe_task(game_->court()));
}

void PlayScreen::show_paused(Page& page, const CourtView& view) {
    const Act resume_after_count = [this] {
        pause_with_countdown();
        resume();
    };
    const Match& match = game_->match();
    const bool has_score = scoring(game_->court()) == Scoring::points && match.score != PerPlayer<int>{};
    show_pause_menu(page,
                    {.score = has_score ? score_text(match.score, game_->setup()) : "",
                     .note = no_record_reason(),
                     .resume = resume_after_count,
                     .restart = [this] { ask_to_restart(); },
                     .extras = game_buttons(game_, app_),
                     .leave = [this] { ask_to_leave(); },
                     .hints = hints_for(*game_, game_->setup(), app_, Hints::all)},
                    match.world, view, app_);
    page.on(Action::pause, [this] { resume(); });  // a hand on that key is still at the keys
}

void PlayScreen::show_result(Page& page, double blend) {
    if (result_) {
        result_->show(page, game_buttons(game_, app_), app_, blend);
        if (is_for_retrying()) page.on(Action::again, [this] { restart(); });
        return;
    }
    page.start_view("path");
    Box room = grown(page.area, -margin_of(page.canvas));
    page.column(at_most(cut_bottom(room, 120), {460, 120}), [&](Column& column) {
        column.text(tr("Game over"), Style::heading, Align::centre);
        column.buttons({{tr("Play again"), [this] { restart(); }, Action::again, Emphasis::primary},
                        {tr("Back"), go_back(), Action::back}});
    });
}

void PlayScreen::pause_with_countdown() {
    game_->is_paused = true;
    if (game_->setup().has_person()) countdown_ticks_ = 3 * ticks_per_count;
}

void PlayScreen::resume() {
    game_->is_paused = false;
    app_.controls.spend_press();
}

void PlayScreen::ask_to_leave() {
    unless_it_loses_play({tr("Leave? This game will be lost."), tr("Leave"), go_back()});
}

void PlayScreen::ask_to_restart() {
    pause_with_countdown();
    unless_it_loses_play(
        {tr("Restart? This game will be lost."), tr("Restart"), [this] { restart(); }, Action::again});
}

void PlayScreen::restart() {
    const std::shared_ptr<PlayScreen> fresh = screen_for_next(next_game(series_), app_);
    if (!fresh) return;
    fresh->purpose_ = purpose_;
    app_.go(SwitchTo{fresh});
}

/// Asks the question, or does as it proposes if nothing has been played yet.
void PlayScreen::unless_it_loses_play(Question question) {
    has_play_to_lose() ? app_.go(std::move(question)) : question.if_yes();
}

bool PlayScreen::has_play_to_lose() const {
    if (result_) return !result_->result.leaving_question.empty();
    const Match& match = game_->match();
    const bool has_begun =
        match.returns > 0 || match.score != PerPlayer<int>{} || series_.games != PerPlayer<int>{};
    return has_begun && !game_->has_ended();
}

void PlayScreen::tell_result_once_still() {
    if (game_->has_ended()) game_->is_paused = false;
    if (!game_->is_still() || purpose_ == Purpose::show_the_path) return;
    Result result = outcome_of(*game_);
    contest_on(game_->court()).tell(result, *game_, series_, app_);
    if (series_.occasion) series_.occasion->tell(result, game_, series_, app_);
    if (result_) {
        result_->result = std::move(result);
    } else {
        result_.emplace(std::move(result));
    }
}

}  // namespace pong
