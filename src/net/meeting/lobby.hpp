#pragma once

#include <optional>
#include <string>

#include "net/meeting/court_transfer.hpp"
#include "net/meeting/peer_link.hpp"

namespace pong {

/// Why a meeting cannot go on: what to tell the other side, and the player.
struct Parting {
    wire::Farewell farewell = wire::Farewell::none;
    Ending ending = Ending::none;
    Message reason;
};

/// Brings both sides to the same `Setup`. The host sends the court, and the guest loads it and tries it.
class PeerLobby {
public:
    /// A host has the court, and a guest has none.
    PeerLobby(const Terms& terms, const PeerOptions& options, const std::optional<Court>& court, double now);

    void receive(const wire::Message& message, double now);
    std::optional<Parting> update(PeerLink& link, double now);

    bool has_court() const { return court_.has_value(); }
    double court_share() const { return sender_ ? sender_->share() : receiver_->share(); }

    /// For a game of the meeting, counting from 1.
    Setup setup(int game) const;
    const Assists& assists() const { return offer_.assists; }
    Message mismatch() const { return mismatch_words(build_, rival_build_); }

private:
    std::optional<Parting> load_court();

    wire::Offer offer_;
    wire::Build build_;
    wire::Build rival_build_;
    std::optional<Court> court_;
    std::optional<CourtSender> sender_;
    std::optional<CourtReceiver> receiver_;
    double piece_came_at_;
    double ack_due_at_;
    bool owes_ack_ = false;
};

}  // namespace pong
