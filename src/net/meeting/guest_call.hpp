#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/meeting/terms.hpp"
#include "net/network.hpp"

namespace pong {

/// The guest's half of the handshake. It ends with `terms`, with `has_found_relay`, or with an ending in the
/// status.
class GuestCall {
public:
    /// Throws `BadInput` if the address is not one.
    GuestCall(std::shared_ptr<Network> network, PeerOptions options);

    void receive(const Datagram& datagram, double now, PeerStatus& status);
    void update(double now, PeerStatus& status);
    void hang_up();

    const std::optional<Terms>& terms() const { return terms_; }
    bool has_found_relay() const { return has_found_relay_; }

private:
    /// Anyone can forge what comes in the open. So bad news counts only if no better follows it.
    struct Doubt {
        double since = 0;
        std::optional<wire::Refusal> refusal;
        bool has_two_answers = false;
    };

    void begin_attempt();
    void hear_open(const wire::Handshake& packet, double now);
    void hear_sealed(const wire::Message& message, PeerStatus& status);
    void prove_key(const Share& host_share);
    Doubt& doubt(double now) { return doubt_ ? *doubt_ : doubt_.emplace(Doubt{now}); }
    void settle_doubt(PeerStatus& status);
    void send_to_host(const Bytes& bytes);
    void give_up(PeerStatus& status) const;

    std::shared_ptr<Network> network_;
    PeerOptions options_;
    std::shared_ptr<const Lookup> lookup_;
    std::vector<Address> addresses_;  // all are called until one answers
    std::optional<double> waiting_since_;
    std::optional<double> called_at_;
    bool is_held_back_ = false;
    bool has_found_relay_ = false;
    int attempts_ = 0;

    // The present attempt.
    std::uint64_t token_ = 0;
    wire::Hello hello_;
    std::optional<Cpace> cpace_;
    std::shared_ptr<SealedChannel> channel_;
    bool has_host_proven_key_ = false;
    std::optional<Doubt> doubt_;
    std::optional<Terms> terms_;
};

}  // namespace pong
