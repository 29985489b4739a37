#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "net/meeting/strike_list.hpp"
#include "net/meeting/terms.hpp"
#include "net/network.hpp"
#include "net/relay/sip_hash.hpp"

namespace pong {

/// The host's half of the handshake. It keeps nothing about a caller until the caller has proven its address.
class HostDoor {
public:
    HostDoor(std::shared_ptr<Network> network, PeerOptions options, const Court& court, std::int64_t seed);

    void receive(const Datagram& datagram, const wire::Packet& packet, double now);
    void update(double now);

    /// Who waits to be accepted, and who has the seat.
    const std::optional<Terms>& asker() const { return asker_; }
    const std::optional<Terms>& guest() const { return guest_; }

    void accept();
    void decline(double now);

    /// Frees the seat.
    void reopen(std::string notice);

    /// Tells whoever is asking that the host has gone.
    void close();

    const std::string& notice() const { return notice_; }

private:
    wire::Message answer_stranger(const Address& from, std::uint64_t token, const wire::Hello& hello);
    wire::Message answer(const Address& from, std::uint64_t token, const wire::Hello& hello, double now);
    std::uint64_t cookie_for(const Address& address, std::uint64_t token) const;
    Terms terms_for(const Address& from, std::uint64_t token, const wire::Hello& hello) const;
    wire::Refusal refusal(wire::Objection objection) const { return {objection, offer_.build}; }
    void send_to(const Terms& caller, wire::Message message);
    void dismiss_asker(wire::Objection objection);

    std::shared_ptr<Network> network_;
    PeerOptions options_;
    wire::Offer offer_;  // before a guest's wishes are added
    SipKey key_;
    StrikeList wrong_codes_{5, 2};
    StrikeList declined_{1, 5};
    std::optional<Terms> asker_;
    double asker_heard_at_ = 0;
    std::optional<std::uint64_t> departed_asker_;  // its token, since a late copy of its call may yet come
    std::optional<Terms> guest_;
    std::string notice_;
};

}  // namespace pong
