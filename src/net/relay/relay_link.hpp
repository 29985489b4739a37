#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/network.hpp"
#include "net/relay/relay_message.hpp"

namespace pong {

struct RelayCall {
    std::string address;  ///< "host[:port]" of the relay, as typed
    std::string code;     ///< as `clean_code` gives it
    Role role = Role::guest;
    RandomBits random_bits = secret_bits;
};

enum class RelayLinkState {
    dialling,  ///< what is sent meanwhile is lost
    seated,    ///< in the room: if the relay then fails, the dialling goes on
    refused,   ///< no such room, a code in use, a full relay, or too many tries
    no_answer,
    hung_up,
};

/// Makes a relay look like a direct link. A guest's `look_up` of any name gives the host, and a host sees
/// each guest at an address of its own. Send at most `longest_datagram - relay_overhead` bytes at a time.
class RelayLink : public Network {
public:
    /// Throws `BadInput` for a bad address or code.
    RelayLink(std::shared_ptr<Network> network, RelayCall call);

    /// Hangs up.
    ~RelayLink() override;
    RelayLink(const RelayLink&) = delete;
    RelayLink& operator=(const RelayLink&) = delete;

    /// Call on every frame, with the time in seconds, and then `receive` until nothing is left. It dials, and
    /// then keeps the room and the routers' mappings alive.
    void update(double now);

    /// Gives up the seat, so that it or the code can be used again at once.
    void hang_up();

    RelayLinkState state() const { return state_; }

    /// Whether the relay has lately said that we still have our seat.
    bool is_in_touch() const;

    /// Why it was refused or had no answer, in words for the player.
    const Message& reason() const { return reason_; }

    void send(const Datagram& datagram) override;
    std::optional<Datagram> receive() override;
    std::shared_ptr<const Lookup> look_up(const std::string& host, std::uint16_t port) override;
    std::vector<Address> broadcast_addresses(std::uint16_t /*port*/) const override { return {}; }
    std::vector<Address> own_addresses() const override { return {}; }
    std::string text_of(const Address& /*address*/) const override { return call_.address; }
    std::string page_address() const override;
    Message trouble() const override { return network_->trouble(); }

private:
    void dial();
    void hear(RelayVerdict verdict);
    void give_up(RelayLinkState state, Message reason);

    std::shared_ptr<Network> network_;
    RelayCall call_;
    std::uint64_t ticket_;  // what the relay knows us by
    Signer signer_;
    std::future<std::optional<RoomName>> naming_;
    std::optional<RoomName> room_;
    std::uint32_t dials_ = 0;
    std::string page_;  // as the relay gave it
    std::shared_ptr<const Lookup> lookup_;
    std::optional<Address> relay_;  // the first of its addresses to answer
    std::uint64_t cookie_ = 0;
    RelayLinkState state_ = RelayLinkState::dialling;
    Message reason_;
    std::optional<double> started_at_;
    double now_ = 0;
    double next_dial_at_ = 0;
    double seat_confirmed_at_ = 0;
    int missing_rooms_ = 0;  // how often the relay has said so
};

}  // namespace pong
