#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "net/meeting/terms.hpp"
#include "net/network.hpp"

namespace pong {

/// The way to the other side. It seals and opens messages, puts reports in order, times them, rations what is
/// sent, and follows the other side to a new address.
class PeerLink {
public:
    PeerLink(std::shared_ptr<Network> network, const PeerOptions& options, const Terms& terms, double now);

    /// Nothing unless the other side sealed it and it is news: no repeat, and no report that was overtaken.
    std::optional<wire::Message> admit(const Datagram& datagram, double now);

    /// Gives the bytes that went, which are none if the address has yet to earn them.
    std::size_t send(wire::Message message);
    void send_report(wire::Report report, double now);

    /// Whether another report now would keep the traffic within its limit.
    bool has_room(double now) const { return now >= busy_until_; }

    bool has_heard_report() const { return heard_.challenge != 0; }
    double silence(double now) const { return now - heard_at_; }
    double round_trip() const { return round_trip_.value_or(0); }

private:
    void follow(const Datagram& datagram, Freshness freshness, double now);
    void time_round_trip(const wire::Report& report);

    std::shared_ptr<Network> network_;
    RandomBits random_bits_;
    std::shared_ptr<SealedChannel> channel_;
    std::size_t header_bytes_;

    Address address_;
    double address_heard_at_;
    bool is_proven_ = true;
    std::size_t credit_ = 0;  // bytes that an unproven address has sent and not had back
    std::uint32_t challenge_;

    double busy_until_;
    wire::Stamps heard_;
    double heard_at_;
    double arrived_at_;  // when that report reached this machine, which may be a frame sooner
    std::optional<double> round_trip_;
};

}  // namespace pong
