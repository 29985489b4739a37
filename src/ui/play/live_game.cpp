#include "ui/play/live_game.hpp"

#include <utility>

#include "game/paddle_size.hpp"
#include "ui/hooks.hpp"
#include "ui/play/controls/person_input.hpp"

namespace pong {

LiveGame::LiveGame(const Setup& setup, std::string key, AppState& app)
    : RecordedGame(setup.court, Audience::player),
      app_(app),
      session_(setup, with_people(make_seats(setup, app.program), setup, app)),
      recorder_(session_),
      record_key_(std::move(key)) {}

void LiveGame::advance() {
    for (const Player player : both_players) {
        if (!setup().is_person(player)) continue;
        if (const std::optional<World> world = with_fitted_paddle(session_, player, app_.settings)) {
            replace_world(*world);
            has_had_assist = true;
        }
    }
    session_.tick();
    recorder_.add_tick(session_);
    story.observe(match(), events());

    // Added balls count as help, since a flood of them scores with no skill.
    has_had_help |= session_.inputs[Player::one].drop.count > 0;
    has_had_assist |= is_assisted_now();
    if (is_unaided())
        unaided_best_ = scoring(court()) == Scoring::points ? match().longest_rally : match().returns;
    if (has_ended()) keep_records();
}

void LiveGame::keep_records() {
    record_news_ = contest_on(court()).keep(*this, app_.profile);
    unaided_best_ = 0;
}

bool LiveGame::is_assisted_now() const {
    const Settings& settings = app_.settings;
    return settings.game_speed != 100 || settings.large_paddle || settings.one_button;
}

std::string LiveGame::no_record_reason() const {
    return contest_on(court()).no_record_reason(*this);
}

std::string LiveGame::rewind_refusal() const {
    if (recorder_.is_full()) return tr("This game is too long to rewind.");
    if (has_ended() && setup().has_program()) return tr("The program has been told that this game is over.");
    return "";
}

void LiveGame::go_to(const Playback& place) {
    session_.match = place.match();
    session_.events = {};
    recorder_.cut(match().tick);
    story.cut(match().tick);
    // The players' plans were made for a future that is gone.
    session_.seats = with_people(make_seats(setup(), app_.program), setup(), app_);
    presenter_.clear();
    has_had_help = true;
}

void LiveGame::edit(const World& world) {
    replace_world(world);
    has_had_help = true;
}

void LiveGame::replace_world(const World& world) {
    session_.match.world = world;
    if (!world.balls.empty())  // a body that was added by hand has used up its id
        session_.match.balls_served = std::max(match().balls_served, world.balls.back().id + 1);
    session_.events.contacts.clear();
    recorder_.add_edit(match());
    snapshots.forget_from(match().tick);
    presenter_.clear();
}

void LiveGame::leave() {
    if (!has_ended()) {
        keep_records();
        session_.end_game();
    }
    if (app_.on_game_left) app_.on_game_left(session_, recorder_);
}

std::optional<World> with_fitted_paddle(const Session& session, Player player, const Settings& settings) {
    return with_paddle_size(session, player, settings.large_paddle ? PaddleSize::large : PaddleSize::usual);
}

}  // namespace pong
