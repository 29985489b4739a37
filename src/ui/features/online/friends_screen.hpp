#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/discovery.hpp"
#include "ui/features/online/going_online.hpp"
#include "ui/screen.hpp"

namespace pong {

/// The ways for two people to play: side by side, by joining a game, or by hosting one.
class FriendsScreen : public Screen {
public:
    explicit FriendsScreen(AppState& app);

    void show(Page& page, double blend) override;
    void enter() override;
    void uncover() override { enter(); }

    /// The search for games runs on ticks, so it stops under another screen and in a hidden window.
    void tick() override;
    double pace() const override { return finder_ ? 1 : 0; }

private:
    void show_joining(Column& column);
    void show_hosting(Column& column);
    void change_court(int step);
    void paste();
    void host();
    void join_as_typed();
    void join(const Invitation& invitation);

    HostedCourt hosted_;
    Picture court_picture_;
    std::string typed_;  // an address, a code or an invitation
    int pastes_ = 0;
    std::shared_ptr<Network> network_;  // the finder's
    std::optional<GameFinder> finder_;
    double now_ = 0;  // seconds spent searching
};

}  // namespace pong
