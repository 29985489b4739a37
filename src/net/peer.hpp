#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "net/discovery.hpp"
#include "net/network.hpp"
#include "net/peer_status.hpp"
#include "net/play/see_saw.hpp"

namespace pong {

class GuestCall;
class HostDoor;
class PeerMeeting;
class RelayLink;
struct Terms;

/// One end of a meeting between two players, from the first call to the last rematch. The host is player 1.
/// Times are in seconds, on any steady clock.
class Peer {
public:
    /// Hosts games on this court, which must have two paddles, from this seed on. Both constructors throw
    /// `BadInput` for a court or an address that will not do.
    Peer(std::shared_ptr<Network> network, PeerOptions options, const Court& court, std::int64_t seed);

    /// Joins a host.
    Peer(std::shared_ptr<Network> network, PeerOptions options);

    Peer(const Peer&) = delete;  // its meeting points to its status
    Peer& operator=(const Peer&) = delete;
    ~Peer();

    /// Call on every frame: it receives, plays the ticks that are due, and sends.
    void update(double now, const TickViewer& view = {});

    /// It goes on for a while after the ending, to tell a rival who was away or whose page calls again.
    bool needs_updates() const;

    const PeerStatus& status() const { return status_; }
    Player own() const { return door_ ? Player::one : Player::two; }

    /// The present or the last game, if one has started. It is kept after the ending, for its replay.
    const SeeSaw* game() const;

    /// The host's answer to a guest who is `asking`.
    void accept();
    void decline();

    void get_ready();

    /// Play goes on, after a count, once neither side is pausing.
    void set_pausing(bool is_pausing);

    /// Ends the meeting for both, if the status says `may_end_pause`.
    void end_long_pause();

    /// Tells the other side at once.
    void leave();

private:
    void prepare();
    void receive(const Datagram& datagram);
    void carry_on(const TickViewer& view);
    void forget_guest();
    void follow_relay();
    void follow_door();
    void follow_call();
    std::string door_notice() const;
    void meet(const Terms& terms);
    bool has_ended() const { return status_.state == PeerState::ended; }

    std::shared_ptr<Network> network_;
    std::shared_ptr<RelayLink> relay_;  // the same network, if a relay is used
    PeerOptions options_;
    PeerStatus status_;
    double now_ = 0;
    double carried_on_at_ = 0;  // the last update before the ending
    std::optional<double> opened_at_;

    std::optional<Court> court_;  // a host has these three
    OpenGame listing_;
    std::unique_ptr<HostDoor> door_;
    std::unique_ptr<GuestCall> call_;  // and a guest this
    std::unique_ptr<PeerMeeting> meeting_;
};

}  // namespace pong
