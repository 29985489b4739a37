#include "ui/features/online/online_game.hpp"

#include <utility>

#include "ui/kit/words.hpp"

namespace pong {
namespace {

/// With the rival as a program, so that the person here hears their own points.
Setup as_seen_by(Player own, Setup setup) {
    setup.players[other(own)] = PlayerKind::pipe;
    return setup;
}

}  // namespace

Setup as_steered_by(Player own, const Setup& setup) {
    Setup steered = as_seen_by(own, setup);
    steered.court.serve.limit = 0;
    return steered;
}

OnlineGame::OnlineGame(std::shared_ptr<const Peer> peer)
    : RecordedGame(peer->game()->shown().setup.court, Audience::player),
      peer_(std::move(peer)),
      session_(peer_->game()->shown()),
      steered_(as_steered_by(peer_->own(), session_.setup)) {
    session_.setup = as_seen_by(peer_->own(), session_.setup);
    session_.seats = {};
}

void OnlineGame::present(const Session& played, AppState& app) {
    session_.match = played.match;
    session_.events = played.events;
    story.observe(match(), events());
    presenter_.present(session_, app);
}

void OnlineGame::close(AppState& app) {
    if (is_closed()) return;
    replay_ = replay();
    if (app.on_game_left) app.on_game_left(peer_->game()->confirmed(), peer_->game()->recorder());
}

std::string OnlineGame::rewind_refusal() const {
    return tr("An online game cannot be rewound.");
}

Replay OnlineGame::replay() const {
    return replay_ ? *replay_ : peer_->game()->recorder().replay(peer_->game()->confirmed().match);
}

}  // namespace pong
