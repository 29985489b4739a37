#include "ui/features/online/online_game.hpp"

#include <utility>

#include "ui/features/replay/saving.hpp"

namespace pong {

Setup as_seen_by(Player own, Setup setup) {
    setup.players[other(own)] = PlayerKind::pipe;
    return setup;
}

Setup as_steered_by(Player own, const Setup& setup) {
    Setup steered = as_seen_by(own, setup);
    steered.court.serve.limit = 0;
    return steered;
}

OnlineGame::OnlineGame(std::shared_ptr<const Peer> peer)
    : RecordedGame(Audience::player), peer_(std::move(peer)), session_(peer_->game()->shown()) {
    session_.setup = as_seen_by(peer_->own(), session_.setup);
    session_.seats = {};
}

void OnlineGame::present(const Session& played, AppState& app) {
    session_.match = played.match;
    session_.events = played.events;
    story_.observe(match(), events());
    presenter_.present(session_, app);
}

void OnlineGame::close(AppState& app) {
    if (is_closed()) return;
    replay_ = replay();
    if (app.on_game_left) app.on_game_left(peer_->game()->confirmed(), peer_->game()->recorder());
}

void OnlineGame::save_confirmed(AppState& app) const {
    OnlineGame confirmed(peer_);
    confirmed.session_.match = peer_->game()->confirmed().match;
    save_for_player(confirmed, app);
}

Replay OnlineGame::replay() const {
    return replay_ ? *replay_ : peer_->game()->recorder().replay(peer_->game()->confirmed().match);
}

}  // namespace pong
