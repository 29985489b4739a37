#pragma once

#include <memory>
#include <optional>

#include "net/peer.hpp"
#include "ui/app_state.hpp"
#include "ui/play/game_on_screen.hpp"
#include "ui/play/story.hpp"

namespace pong {

/// With the rival as a program. The person here is then alone, with every device, and hears their own points.
Setup as_seen_by(Player own, Setup setup);

/// The same, for the controls. Nobody adds balls online, since the rival would see them late.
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

    /// Saves what both sides have confirmed. In mid-game that is a few ticks short of what is shown.
    void save_confirmed(AppState& app) const;

    const Session& session() const override { return session_; }
    Replay replay() const override;
    void go_to(const Playback& /*place*/) override {}
    std::string_view rewind_refusal() const override { return "An online game cannot be rewound."; }

    double blend() const { return is_closed() ? 1 : peer_->game()->blend(); }
    const Story& story() const { return story_; }

private:
    void advance() override {}

    std::shared_ptr<const Peer> peer_;
    Session session_;  // a copy of what is shown, which never ticks
    Story story_;
    std::optional<Replay> replay_;  // kept on closing, since the peer may go on to a rematch
};

}  // namespace pong
