#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/peer.hpp"
#include "ui/app_state.hpp"
#include "ui/play/game_on_screen.hpp"

namespace pong {

/// For the controls. The person here is alone, with every device. Nobody adds balls online, since the rival
/// would see them late.
Setup as_steered_by(Player own, const Setup& setup);

/// A peer's present game, as this side sees it. The peer plays the ticks, and this follows.
class OnlineGame : public RecordedGame {
public:
    explicit OnlineGame(std::shared_ptr<const Peer> peer);

    /// Call for each tick that the peer has played.
    void present(const Session& played, AppState& app);

    /// Call once the game has ended or been cut short. Only the first call counts.
    void close(AppState& app);
    bool is_closed() const { return replay_.has_value(); }

    const Session& session() const override { return session_; }

    /// What both sides have confirmed. In mid-game that is a few ticks short of what is shown.
    Replay replay() const override;
    void go_to(const Playback& /*place*/) override {}
    std::string rewind_refusal() const override;

    double blend() const { return is_closed() ? 1 : peer_->game()->blend(); }
    const Setup& steered() const { return steered_; }

private:
    void advance() override {}

    std::shared_ptr<const Peer> peer_;
    Session session_;  // a copy of what is shown, which never ticks
    Setup steered_;
    std::optional<Replay> replay_;  // kept on closing, since the peer may go on to a rematch
};

}  // namespace pong
