#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/invitation.hpp"
#include "net/peer.hpp"
#include "ui/app_state.hpp"
#include "ui/kit/words.hpp"

namespace pong {

/// A peer that has just been made, and the invitation that a host gives out or a guest follows.
struct Rendezvous {
    std::shared_ptr<Peer> peer;
    Invitation invitation;
    std::optional<Court> court;  ///< a host's
};

/// A court that two can play online.
struct HostedCourt {
    std::string id;
    Court court;
};

/// The first court with two paddles and no task, from the one with this id or a `step` beyond it, at the
/// length that the settings ask for. Each is read afresh, so that it can be edited while the game is open.
HostedCourt court_to_host(const std::string& id, int step, const AppState& app);

inline constexpr std::string_view cannot_host = to_tr("Cannot host: {reason}");
inline constexpr std::string_view cannot_join = to_tr("Cannot join: {reason}");

/// A browser can host only if its page came from a relay.
bool can_host(const AppState& app);

/// Hosts on the usual port, or through a relay if one is named. Throws with a reason for the player.
Rendezvous start_hosting(const Court& court, const std::string& relay, AppState& app);

/// The invitation must have an address. Throws with a reason for the player.
Rendezvous start_joining(const Invitation& invitation, AppState& app);

/// To the game with this code, at the server that the page came from. Throws `BadInput` if there is none.
Invitation invitation_here(const std::string& code, const AppState& app);

/// The options for the person at these controls, with no code or address yet. `app` must outlive the peer.
PeerOptions options_for_person(AppState& app);

/// With the invitation's code and address.
PeerOptions invited(PeerOptions options, const Invitation& invitation);

/// As `Invitation` holds it. The usual port is left out.
std::string address_to_type(const Network& network, const Address& address);

/// Where a friend can reach this socket, as it is typed. Empty if that is not known.
std::string own_address(const Network& network);

}  // namespace pong
