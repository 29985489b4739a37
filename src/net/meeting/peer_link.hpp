#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "net/meeting/terms.hpp"
#include "net/network.hpp"

namespace pong {

/// The way to the other side. It puts reports in order, times them, rations what is sent, and follows the
/// other side to a new address.
class PeerLink {
public:
    PeerLink(std::shared_ptr<Network> network, const PeerOptions& options, const Terms& terms, double now);

    std::uint64_t token() const { return token_; }

    /// False if this report, or a later one, has come before.
    bool admit(const Datagram& datagram, const wire::Report& report, double now);

    void send(wire::Message message);
    void send_report(wire::Report report, double now);

    /// Whether another report now would keep the traffic within its limit.
    bool has_room(double now) const { return now >= busy_until_; }

    double silence(double now) const { return now - heard_at_; }
    double round_trip() const { return round_trip_; }

private:
    std::size_t transmit(wire::Message message);
    void time_round_trip(const wire::Report& report, double now);

    std::shared_ptr<Network> network_;
    std::function<std::uint64_t()> random_bits_;
    std::uint64_t token_;
    std::size_t header_bytes_;

    Address address_;
    bool is_proven_;
    std::size_t credit_ = 0;  // bytes that an unproven address has sent and not had back
    std::uint32_t challenge_;

    std::uint32_t reports_sent_ = 0;
    double busy_until_;
    wire::Stamps heard_;
    double heard_at_;
    double round_trip_ = 0;
};

}  // namespace pong
