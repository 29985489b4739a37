#pragma once

#include "net/network.hpp"
#include "ui/screen.hpp"

namespace pong {

/// What the program gives for online play. Without `open_network` there is none.
struct OnlineMeans {
    /// Opens a socket on this port, or on any for 0. It may throw.
    std::function<std::shared_ptr<Network>(std::uint16_t port)> open_network;
    std::function<std::uint64_t()> random_bits;  ///< for codes and tokens, and so not to be guessed
    std::string machine_name;                    ///< shown to the other player
    std::string version;                         ///< the program's, to name in a refusal
};

/// Two people, at one device or online.
Card friends_card(AppState& app);

}  // namespace pong
