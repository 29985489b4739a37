#include "ui/match/live_game.hpp"

#include "game/replay/playback.hpp"
#include "storage/courts/court_library.hpp"
#include "ui/input/person_input.hpp"

namespace pong {

LiveGame::LiveGame(const Setup& setup, AppState& app)
    : RecordedGame(Audience::player),
      app_(app),
      session_(setup, with_people(make_seats(setup, app.program), setup, app)),
      recorder_(session_),
      record_key_(record_key(setup.court, app.profile.folder("courts"))) {}

void LiveGame::advance() {
    for (const Player player : both_players) {
        if (!setup().is_person(player)) continue;
        if (const std::optional<World> world = with_fitted_paddle(session_, player, app_.settings))
            edit(*world);
    }
    session_.tick();
    recorder_.add_tick(session_);

    // Added balls count as help, since a flood of them scores with no skill.
    has_had_help |= is_assisted(app_.settings) || session_.inputs[Player::one].drop.count > 0;
    if (has_ended()) record_news_ = keep_record(*this, record_key_, app_.profile);
}

void LiveGame::seek(Tick target) {
    if (recorder_.is_full()) return;                   // the ticks just played were not recorded
    if (has_ended() && setup().has_program()) return;  // it has been told that the game is over
    Playback past(replay());
    past.seek(target);
    session_.match = past.match();
    session_.events = {};
    recorder_.cut(match().tick);
    // The players' plans were made for a future that is gone.
    session_.seats = with_people(make_seats(setup(), app_.program), setup(), app_);
    presenter_.clear();
    has_had_help = true;
}

void LiveGame::edit(const World& world) {
    session_.match.world = world;
    session_.events.contacts.clear();
    recorder_.add_edit(match());
    presenter_.clear();
    has_had_help = true;
}

void LiveGame::leave() {
    if (!has_ended()) session_.end_game();
    if (app_.on_game_left) app_.on_game_left(session_, recorder_);
}

std::optional<World> with_fitted_paddle(const Session& session, Player player, const Settings& settings) {
    const Paddle& now = session.match.world.paddles[player].value();
    const Axis along = slide_axis(now.side);
    const double usual = session.setup.court.world.paddles[player]->length();
    const double wanted =
        settings.large_paddle ? std::max(usual, std::min(1.5 * usual, now.room.size()[along])) : usual;
    if (now.length() == wanted) return std::nullopt;

    World world = session.match.world;
    Paddle& paddle = world.paddles[player].value();
    paddle.size[along] = wanted;
    paddle.position[along] = nearest_in(grown(paddle.room, paddle.size * -0.5), paddle.position)[along];
    return world;
}

}  // namespace pong
