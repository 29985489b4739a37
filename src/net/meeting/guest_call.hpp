#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/meeting/terms.hpp"
#include "net/network.hpp"

namespace pong {

/// The guest's half of the handshake. It ends with `terms`, or with an ending in the status.
class GuestCall {
public:
    /// Throws `BadInput` if the address is not one.
    GuestCall(std::shared_ptr<Network> network, const PeerOptions& options);

    void receive(const Address& from, const wire::Packet& packet, double now, PeerStatus& status);
    void update(double now, PeerStatus& status);
    void hang_up();

    const std::optional<Terms>& terms() const { return terms_; }

private:
    void hear_refusal(const wire::Refusal& refusal, PeerStatus& status);
    void send_to_host(const wire::Message& message);
    void give_up(PeerStatus& status) const;

    std::shared_ptr<Network> network_;
    std::string typed_address_;
    std::shared_ptr<const Lookup> lookup_;
    std::vector<Address> addresses_;  // all are called until one answers
    std::uint64_t token_;
    wire::Hello hello_;
    std::optional<double> waiting_since_;
    std::optional<double> called_at_;
    bool is_held_back_ = false;
    std::optional<Terms> terms_;
};

}  // namespace pong
