#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/discovery.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/online/going_online.hpp"
#include "ui/screen.hpp"

namespace pong {

/// The ways for two people to play: side by side, by inviting a friend, or by joining one.
class FriendsScreen : public Screen {
public:
    explicit FriendsScreen(AppState& app);

    void show(Page& page, double blend) override;
    void enter() override;
    void uncover() override { look_for_games(finder_.has_value()); }

    /// The search for games runs on ticks, so it stops under another screen and in a hidden window.
    void tick() override;
    double pace() const override { return finder_ ? 1 : 0; }

private:
    const OnlineMeans& means() const { return app_.features.of<OnlineMeans>(); }

    void show_hosting(Column& column);
    void show_found_games(Column& column);
    void show_joining(Column& column);
    void show_name(Column& column);
    void look_for_games(bool is_wanted);
    void change_court(int step);
    void paste();
    std::string relay() const;
    void host();
    void join_as_typed();
    void join_the_only_game();
    void join(const Invitation& invitation);

    HostedCourt hosted_;
    Picture court_picture_;
    std::string typed_;  // a link, an address, a code or an invitation
    int pastes_ = 0;
    std::shared_ptr<Network> network_;  // the finder's
    std::optional<GameFinder> finder_;  // only once the player has asked, since it calls to the whole network
    double now_ = 0;                    // seconds spent searching
    bool seeks_game_for_code_ = false;
};

}  // namespace pong
