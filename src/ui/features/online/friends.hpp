#pragma once

#include "net/invitation.hpp"
#include "net/network.hpp"
#include "net/privacy/secrets.hpp"
#include "ui/screen.hpp"

namespace pong {

/// What the program gives for online play. Without `open_network` there is none.
struct OnlineMeans {
    /// Opens a network to call from. It may throw, as may the next.
    std::function<std::shared_ptr<Network>()> open_network;

    /// Opens one on the usual port, for guests to call. A browser cannot.
    std::function<std::shared_ptr<Network>()> listen;

    /// A browser reaches only the server that its page came from: a host, or a relay. It has no code.
    std::optional<Invitation> server;

    RandomBits random_bits = secret_bits;
    std::string version;  ///< the program's, to name in a refusal
};

/// A paddle that looks toward the other player.
void draw_friend(Canvas& canvas, Player player, Vec2 centre, double height);

/// Two people, at one device or online.
Card friends_card(AppState& app);

/// Joins a game at the page's own server, by what follows `#join=` in a link. Throws `BadInput`.
std::shared_ptr<Screen> screen_for_code(const std::string& code, AppState& app);

}  // namespace pong
