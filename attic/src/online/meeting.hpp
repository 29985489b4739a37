#pragma once

#include <memory>
#include <string>

#include "net/invitation.hpp"
#include "net/peer.hpp"
#include "ui/screen.hpp"

namespace pong {

/// A peer that has just been made, and the invitation that a host gives out or a guest follows.
struct Rendezvous {
    std::shared_ptr<Peer> peer;
    Invitation invitation;
    std::string court_name;  ///< a host's
};

/// The options for the person at these controls, with no code or address yet. `app` must outlive the peer.
PeerOptions options_for_person(AppState& app);

/// As `Invitation` holds it. The usual port is left out.
std::string address_to_type(const Network& network, const Address& address);

/// Where a friend can reach this socket, as it is typed. Empty if that is not known.
std::string own_address(const Network& network);

/// "18 ms".
std::string round_trip_text(double seconds);

/// The screen that runs a meeting to its end, and leaves it when closed. Each game goes to
/// `AppState::on_game_left` once, when it ends or is cut short. The ending stays in the peer's status.
std::shared_ptr<Screen> meeting_screen(Rendezvous meeting);

}  // namespace pong
