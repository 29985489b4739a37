#include "ui/features/online/meeting_screen.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "storage/exports/exports.hpp"
#include "ui/play/person_input.hpp"
#include "ui/features/online/meeting_picture.hpp"
#include "ui/features/online/online_result.hpp"
#include "ui/play/court_picture.hpp"
#include "ui/play/hud.hpp"
#include "ui/menus/settings_screen.hpp"

namespace pong {
namespace {

enum class MeetingRow { resume, save, settings, leave, count };

std::vector<MenuItem> meeting_items() {
    const EnumTable<MeetingRow, MenuItem> rows{
        {{"Resume"}, {"Save the replay"}, {"Settings"}, {"Leave the game"}}};
    return {rows.begin(), rows.end()};
}

std::vector<std::string_view> ending_labels(bool has_game) {
    if (has_game) return {"Back", "Save the replay"};
    return {"Back"};
}

/// Not as a job, which the player's next key could cancel.
std::string save_at_once(const Replay& replay, const AppState& app) {
    try {
        return "The replay is saved as " + text_of(save_replay(replay, app.profile.folder("replays")));
    } catch (const std::runtime_error& error) {
        return fmt::format("The replay was not saved: {}", error.what());
    }
}

}  // namespace

MeetingScreen::View MeetingScreen::view() const {
    const bool has_whole_game = game_ && game_->has_ended() && status().ending != Ending::desync;
    if (status().state == PeerState::ended && !has_whole_game) return View::ending;
    if (!game_) return View::lobby;
    return result_ ? View::result : has_menu_ ? View::menu : View::game;
}

void MeetingScreen::leave(AppState& app) {
    if (status().state != PeerState::ended) meeting_.peer->leave();
    if (game_) game_->close(app);
}

void MeetingScreen::keep_up(double seconds, AppState& app) {
    const PeerState before = status().state;
    now_ += seconds;
    meeting_.peer->update(now_, [&](const Session& played) {
        notice_new_game();
        game_->present(played, app);
    });
    notice_new_game();

    const PeerState state = status().state;
    if (state != before) notice_change(before, app);
    if (state == PeerState::lobby && !is_played_by_person()) meeting_.peer->get_ready();
    if (is_away_ && (state == PeerState::countdown || state == PeerState::playing)) call_back(app);
    if (state != PeerState::playing) app.controls.end_tick();  // or a tap made now would wait for the game
    if (result_) result_->retell(online_result(*game_, *meeting_.peer, wins_));
}

void MeetingScreen::notice_new_game() {
    if (games_seen_ == status().games_started) return;
    games_seen_ = status().games_started;
    result_.reset();
    game_ = std::make_shared<OnlineGame>(meeting_.peer);
}

void MeetingScreen::notice_change(PeerState before, AppState& app) {
    const PeerState state = status().state;
    const bool has_company = state == PeerState::asking || state == PeerState::lobby;
    if (state != PeerState::silent && before != PeerState::silent) {
        lobby_.select_first();
        if (has_company) app.sounds.push_back({Cue::menu});
    }
    if (state == PeerState::countdown) app.notice.clear();  // steering would leave it over the court
    if (game_ && (state == PeerState::over || state == PeerState::ended)) close_game(app);
    if (game_ && status().ending == Ending::desync) saved_note_ = save_at_once(game_->replay(), app);
}

/// A game has started while the player is elsewhere.
void MeetingScreen::call_back(AppState& app) {
    set_pausing(true, app);
    app.notice = shortened(status().rival_name, 24) + " is ready, and the game waits for you.";
    app.sounds.push_back({Cue::menu});
}

void MeetingScreen::close_game(AppState& app) {
    if (game_->is_closed()) return;
    game_->close(app);
    set_pausing(false, app);
    if (const std::optional<Player> victor = winner(game_->court(), game_->match());
        victor && game_->has_ended())
        ++wins_[*victor];
}

void MeetingScreen::set_pausing(bool is_pausing, AppState& app) {
    meeting_.peer->set_pausing(is_pausing);
    if (is_pausing) return;
    has_menu_ = false;
    app.controls.spend_press();
}

Navigation MeetingScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action != Action::point && action != Action::release)
        is_away_ = action == Action::interrupt && (!status().setup || is_played_by_person());

    Navigation next = Stay{};
    switch (view()) {
        case View::lobby: next = lobby_.handle(command, meeting_, app); break;
        case View::game: handle_game(command, app); break;
        case View::menu: next = handle_menu(command, app); break;
        case View::result: next = result_->handle(command, app); break;
        case View::ending: next = handle_ending(command, app); break;
    }
    is_away_ |= std::holds_alternative<std::shared_ptr<Screen>>(next);
    return next;
}

void MeetingScreen::handle_game(const Command& command, AppState& app) {
    if (game_->is_closed()) return;  // the last shot is still playing out
    const Action action = command.action;
    const bool is_the_button = app.settings.one_button && is_move(action) && !command.is_repeat;
    if (action == Action::back) {
        has_menu_ = true;
        menu_.select(0);
        set_pausing(true, app);
    } else if (action == Action::pause || is_away_) {
        set_pausing(is_away_ || !has_paused(), app);
    } else if (has_paused() && (action == Action::confirm || action == Action::press || is_the_button)) {
        set_pausing(false, app);
    }
}

Navigation MeetingScreen::handle_menu(const Command& command, AppState& app) {
    if (command.action == Action::back || command.action == Action::pause) set_pausing(false, app);
    if (const std::optional<MenuChoice> choice = menu_.handle(command, meeting_items())) {
        switch (static_cast<MeetingRow>(choice->item)) {
            case MeetingRow::resume: set_pausing(false, app); break;
            case MeetingRow::save: game_->save_confirmed(app); break;
            case MeetingRow::settings: return std::make_shared<SettingsScreen>(app);
            default: return GoBack{};
        }
    }
    return Stay{};
}

/// A slam or a click that was meant for the game must not close the reason unread.
Navigation MeetingScreen::handle_ending(const Command& command, AppState& app) {
    if (game_ && ticks_since_ending_ < ticks_per_second / 2) return Stay{};
    const std::optional<std::size_t> pressed =
        ending_buttons_.handle(command, ending_button_row, ending_labels(game_ != nullptr).size());
    if (command.action == Action::back || pressed == 0U) return GoBack{};
    if (game_ && (pressed || command.action == Action::save)) game_->save_confirmed(app);
    return Stay{};
}

InputMode MeetingScreen::input_mode() const {
    return view() == View::game ? InputMode::play : InputMode::menu;
}

bool MeetingScreen::is_steered_by_pointer(const AppState& app) const {
    const PlayerControls held = app.controls.of_player(std::nullopt);
    return status().state == PeerState::playing && is_played_by_person() && !app.settings.one_button &&
           (held.pointer || held.is_pointer_parked);
}

/// The peer plays the game, so these ticks move only what comes after it.
void MeetingScreen::tick(AppState& app) {
    if (view() == View::ending) {
        ++ticks_since_ending_;
    } else if (result_) {
        result_->tick(app);
    } else if (game_ && game_->is_closed()) {
        game_->tick(app);
        if (game_->is_still()) result_.emplace(online_result(*game_, *meeting_.peer, wins_), game_);
    } else if (game_) {
        app.tone = ball_tone(game_->match().world);  // which lasts only until the next tick
    }
}

double MeetingScreen::pace(const AppState& app) const {
    if (!game_) return 0;
    if (view() == View::ending) return ticks_since_ending_ < ticks_per_second / 2 ? 1 : 0;
    if (result_) return result_->pace(app);
    return status().state == PeerState::playing || game_->is_closed() ? game_->pace() : 0;
}

void MeetingScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    if (game_) draw_game(canvas, app);
    switch (view()) {
        case View::lobby: lobby_.draw(canvas, meeting_); break;
        case View::game: draw_hold_up(canvas, peer(), game_->match().world, app); break;
        case View::result: result_->draw(canvas, app, blend); break;
        case View::menu:
            draw_menu_panel(canvas, status());
            menu_.draw(canvas, meeting_items());
            break;
        case View::ending:
            draw_meeting_end(canvas, status(), saved_note_);
            ending_buttons_.draw(canvas, ending_button_row, ending_labels(game_ != nullptr));
            break;
    }
}

void MeetingScreen::draw_game(Canvas& canvas, const AppState& app) const {
    const Scene scene = game_->scene(game_->blend());
    draw_court(canvas, scene, CourtView::fit(game_->court()), app.settings,
               result_ ? Detail::bare : Detail::full);
    if (result_) return;
    PerPlayer<std::string> names;
    for (const Player player : both_players) names[player] = name_online(peer(), player);
    names[other(peer().own())] += " · " + round_trip_text(status().round_trip);
    draw_hud(canvas, scene, names, {});
}

std::vector<Hint> MeetingScreen::hints(const AppState& app) const {
    switch (view()) {
        case View::lobby: return lobby_.hints(meeting_, app);
        case View::result: return result_->hints(app);
        case View::ending:
            if (!game_) return {hint(app, Action::back, "back")};
            return {menu_hint(Axis::x, "choose"), hint(app, Action::confirm, "select"),
                    hint(app, Action::save, "save"), hint(app, Action::back, "back")};
        case View::menu:
            return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "select"),
                    hint(app, Action::back, "resume")};
        case View::game: break;
    }
    const Hint mute = hint(app, Action::mute, app.settings.muted ? "unmute" : "mute");
    if (game_->is_closed()) return {mute};
    std::vector<Hint> row = move_hints(as_steered_by(peer().own(), game_->setup()), app);
    row.insert(row.end(), {hint(app, Action::pause, has_paused() ? "resume" : "pause"), mute,
                           hint(app, Action::back, "menu")});
    return row;
}

}  // namespace pong
