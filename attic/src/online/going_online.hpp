#pragma once

#include <string>

#include "storage/courts/court_library.hpp"
#include "ui/features/online/meeting.hpp"

namespace pong {

/// A court that two can play online.
struct HostedCourt {
    std::string id;
    Court court;
};

/// The first court with two paddles and no goal, from the one with this id or a `step` beyond it, at the
/// length that the settings ask for. Each is read afresh, so that it can be edited while the game is open.
HostedCourt court_to_host(const std::string& id, int step, const AppState& app);

/// Hosts on the usual port, or through a relay if one is named. Throws with words for the player.
Rendezvous start_hosting(const Court& court, const std::string& relay, AppState& app);

/// The invitation must have an address. Throws with words for the player.
Rendezvous start_joining(const Invitation& invitation, AppState& app);

}  // namespace pong
