#include "ui/features/online/meeting_screen.hpp"

#include <stdexcept>
#include <utility>

#include "net/meeting/timing.hpp"
#include "storage/exports/exports.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/online/lobby.hpp"
#include "ui/features/online/online_words.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/play/demo.hpp"
#include "ui/play/match_view.hpp"
#include "ui/play/score/result.hpp"
#include "ui/play/sound/soundtrack.hpp"

namespace pong {
namespace {

constexpr int ending_deaf_ticks = ticks_per_second / 2;  // a press this early was meant for the game

std::string heading_for(Ending ending) {
    switch (ending) {
        case Ending::peer_left: return tr("Your rival has left");
        case Ending::refused: return tr("Refused");
        case Ending::no_answer: return tr("No answer");
        case Ending::lost: return tr("Connection lost");
        case Ending::desync: return tr("Out of step");
        case Ending::long_pause: return tr("Paused too long");
        default: return tr("You have left");
    }
}

/// Not as a job, which the player's next key could cancel.
std::string save_at_once(const Replay& replay, AppState& app) {
    try {
        return hand_over(app, save_replay(replay, app.profile.folder("replays")));
    } catch (const std::runtime_error& error) {
        return tr("The replay was not saved: {reason}", {{"reason", error.what()}});
    }
}

}  // namespace

MeetingScreen::MeetingScreen(Rendezvous meeting, AppState& app) : Screen(app), meeting_(std::move(meeting)) {
    if (meeting_.court) court_picture_ = thumbnail_of(*meeting_.court, app);
}

MeetingScreen::View MeetingScreen::view() const {
    const bool has_whole_game = game_ && game_->has_ended() && status().ending != Ending::desync;
    if (status().state == PeerState::ended && !has_whole_game) return View::ending;
    if (!game_) return View::lobby;
    if (result_) return View::result;
    if (status().is_pausing[peer().own()] && !game_->is_closed()) return View::pause_menu;
    return status().may_end_pause ? View::long_pause : View::game;
}

void MeetingScreen::leave() {
    if (status().state != PeerState::ended) meeting_.peer->leave();
    if (game_) game_->close(app_);
}

void MeetingScreen::keep_up(double seconds) {
    const PeerState before = status().state;
    now_ += seconds;
    meeting_.peer->update(now_, [&](const Session& played) {
        notice_new_game();
        game_->present(played, app_);
    });
    notice_new_game();
    invite_.follow();

    const PeerState state = status().state;
    if (state != before) notice_change(before);
    if (state == PeerState::lobby && !is_played_by_person()) meeting_.peer->get_ready();
    if (is_away_ && (state == PeerState::countdown || state == PeerState::playing)) call_back();
    if (state != PeerState::playing) app_.controls.end_tick();  // or a tap made now would wait for the game
    if (result_) result_->result = told_result();
}

void MeetingScreen::notice_new_game() {
    if (games_seen_ == status().games_started) return;
    games_seen_ = status().games_started;
    result_.reset();
    game_ = std::make_shared<OnlineGame>(meeting_.peer);
}

void MeetingScreen::notice_change(PeerState before) {
    const PeerState state = status().state;
    const bool has_company = state == PeerState::asking || state == PeerState::lobby;
    if (has_company && before != PeerState::silent) app_.sounds.push_back({Cue::menu});
    if (status().setup && !court_picture_) court_picture_ = thumbnail_of(status().setup->court, app_);
    if (has_company || state == PeerState::countdown || (is_away_ && state == PeerState::ended))
        app_.notice.clear();  // it told of what came before
    if (game_ && (state == PeerState::over || state == PeerState::ended)) close_game();
    if (game_ && status().ending == Ending::desync) {
        saved_note_ = save_at_once(game_->replay(), app_);
        if (app_.host.open_folder) app_.notice = saved_note_;  // which offers the folder
    }
}

/// A game has started while the player is elsewhere.
void MeetingScreen::call_back() {
    meeting_.peer->set_pausing(true);
    app_.notice = tr("{name} is ready, and the game waits for you.", {rival_blank(status())});
    app_.sounds.push_back({Cue::menu});
}

void MeetingScreen::call_again() {
    or_explain(cannot_join, app_, [this] {
        app_.go(SwitchTo{std::make_shared<MeetingScreen>(start_joining(meeting_.invitation, app_), app_)});
    });
}

void MeetingScreen::close_game() {
    if (game_->is_closed()) return;
    game_->close(app_);
    resume();
    if (const std::optional<Player> victor = winner(game_->court(), game_->match());
        victor && game_->has_ended())
        ++wins_[*victor];
}

void MeetingScreen::resume() {
    meeting_.peer->set_pausing(false);
    app_.controls.spend_press();
}

bool MeetingScreen::is_steered_by_pointer() const {
    return status().state == PeerState::playing && game_ && is_steered_by_mouse(game_->steered(), app_);
}

/// The peer plays the game, so these ticks move only what comes after it.
void MeetingScreen::tick() {
    if (view() == View::ending) {
        ++ticks_since_ending_;
    } else if (result_) {
        result_->tick();
    } else if (game_ && game_->is_closed()) {
        game_->tick(app_);
        if (game_->is_still()) result_.emplace(told_result());
    } else if (game_) {
        app_.tone = ball_tone(game_->match().world);  // which lasts only until the next tick
    }
}

std::optional<music::Mood> MeetingScreen::mood() const {
    if (!game_) return std::nullopt;
    return mood_of(*game_);
}

double MeetingScreen::pace() const {
    if (!game_) return 0;
    if (view() == View::ending) return ticks_since_ending_ < ending_deaf_ticks ? 1 : 0;
    if (result_) return result_->pace(app_.settings);
    return status().state == PeerState::playing || game_->is_closed() ? game_->pace() : 0;
}

/// How the game went, and how the rematch stands.
Result MeetingScreen::told_result() {
    const Player own = peer().own();
    const Blank rival = rival_blank(status());
    Result result = outcome_of(*game_);
    if (result.winner) result.heading = result.winner == own ? tr("You win") : tr("{name} wins", {rival});
    result.has_confetti = result.winner == own && wins_[own] == 1;
    result.notes = {tr("Matches {matches}", {{"matches", score_text(wins_, game_->setup())}}),
                    status().state == PeerState::ended ? status().shown_reason : silence_text(status())};
    result.details = lead_chart(game_->story, own);
    if (status().state == PeerState::ended) return result;

    if (status().is_ready[other(own)]) result.good_news = tr("{name} wants a rematch", {rival});
    result.choices = {{status().is_ready[own] ? tr("Waiting for {name}", {rival}) : tr("Rematch"), [this] {
                           is_away_ = false;
                           meeting_.peer->get_ready();
                       }}};
    return result;
}

void MeetingScreen::show(Page& page, double blend) {
    const CourtView court = game_ ? show_game(page) : CourtView{};
    switch (view()) {
        case View::lobby:
            invite_.suits(page) ? invite_.show(page) : show_lobby(page, meeting_, court_picture_, app_);
            break;
        case View::game: show_hold_up(page, court); break;
        case View::pause_menu: show_paused(page, court); break;
        case View::long_pause: show_long_pause(page); break;
        case View::result: result_->show(page, result_buttons(), app_, blend); break;
        case View::ending: return show_ending(page);
    }
    // A fresh result has a listener of its own, and no game can start before the player is ready.
    if (!result_ || status().is_ready[peer().own()]) listen_for_absence(page);
}

CourtView MeetingScreen::show_game(Page& page) {
    MatchView shown{.game = *game_, .blend = game_->blend(), .hud = hud_of(game_->scene(1), game_->setup())};
    for (const Player player : both_players) shown.hud.names[player] = name_online(peer(), player);
    shown.hud.aside.words = listed({shown.hud.aside.words, round_trip_text(status().round_trip),
                                    status().has_code ? "" : tr("no code")});
    if (is_played_by_person()) shown.steered = &game_->steered();
    if (view() == View::result || view() == View::ending) shown.detail = Detail::bare;
    if (view() == View::game && !game_->is_closed()) {
        shown.pause = [this] { meeting_.peer->set_pausing(true); };
        page.on(Action::pause, shown.pause);
        if (is_played_by_person()) page.on(Action::interrupt, shown.pause);
    }
    shown.has_banner = status().state == PeerState::countdown;
    return show_match(page, page.area, shown, app_);
}

/// The count, the rival's pause or the wait for a silent peer, if the game is held up by one.
void MeetingScreen::show_hold_up(Page& page, const CourtView& court) const {
    const World& world = game_->match().world;
    if (status().state == PeerState::silent) {
        draw_banner(page, world, court, tr("Waiting"), silence_text(status()));
    } else if (status().state == PeerState::countdown) {
        draw_banner(page, world, court, std::to_string(whole_seconds_left(status())), tr("Get ready"));
    } else if (status().state == PeerState::paused) {
        draw_banner(page, world, court, tr("Paused"),
                    tr("{name} has paused. In {time} you may end the game.",
                       {rival_blank(status()), time_left_blank(status())}));
    }
}

void MeetingScreen::show_paused(Page& page, const CourtView& court) {
    const Act ask_to_leave = [this] {
        app_.go(Question{tr("Leave? The game ends for both of you."), tr("Leave"), go_back()});
    };
    const std::string limit = tr_count("After {count} minute of this, {name} may end the game.",
                                       "After {count} minutes of this, {name} may end the game.",
                                       std::lround(patience_with_a_pause / 60), {rival_blank(status())});
    show_pause_menu(page,
                    {.note = status().state == PeerState::silent ? silence_text(status()) : limit,
                     .resume = [this] { resume(); },
                     .extras = {save_button(game_, app_)},
                     .leave = ask_to_leave,
                     .hints = hints_for(*game_, game_->steered(), app_, Hints::all)},
                    game_->match().world, court, app_);
}

void MeetingScreen::show_long_pause(Page& page) {
    const std::string news =
        tr("{name} is still pausing. You can go on waiting, or end the game.", {rival_blank(status())});
    const auto body = [&](Column& column) {
        column.text(tr("Paused"), Style::heading, Align::centre);
        column.text(news, Style::body, Align::centre);
    };
    page.canvas.veil(0.25);
    page.dialog("long pause", body, [&](Column& column) {
        column.button({tr("End the game"), [this] { meeting_.peer->end_long_pause(); }});
    });
    page.on(Action::back, [this] { meeting_.peer->set_pausing(true); });
    page.announce(news);
}

void MeetingScreen::show_ending(Page& page) {
    const std::string heading = heading_for(status().ending);
    const auto body = [&](Column& column) {
        column.text(heading, Style::heading, Align::centre);
        column.text(status().shown_reason, Style::body, Align::centre);
        column.text(saved_note_, Style::small, Align::centre);
    };
    draw_backdrop(page.canvas, game_ ? 0.85 : 1);
    page.dialog("ending", body, [&](Column& column) {
        column.button({tr("Back"), go_back(), Action::back, Emphasis::primary, "", true});
        if (game_) column.button(save_button(game_, app_));
        // One who came by a link has the code nowhere else.
        if (!game_ && !meeting_.court && app_.features.of<OnlineMeans>().server)
            column.button({tr("Try again"), [this] { call_again(); }});
    });
    page.announce(listed({heading, status().shown_reason}));
    if (pace() > 0) page.listen([](const Command& command) { return command.action != Action::fullscreen; });
}

void MeetingScreen::listen_for_absence(Page& page) {
    page.listen([this](const Command& command) {
        if (command.action != Action::point && command.action != Action::release)
            is_away_ = command.action == Action::interrupt && (!status().setup || is_played_by_person());
        return false;
    });
}

/// A player who has gone to watch the replay is away.
std::vector<Button> MeetingScreen::result_buttons() {
    std::vector<Button> buttons = replay_buttons(game_, app_);
    for (Button& button : buttons) {
        if (!button.press) continue;
        button.press = [this, press = button.press] {
            press();
            is_away_ = app_.navigation.has_value();
        };
    }
    return buttons;
}

}  // namespace pong
