#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "net/network.hpp"
#include "net/relay/relay_message.hpp"

namespace pong {

/// An origin is an IPv4 address or an IPv6 /48: about one household, or one school.
struct RelayLimits {
    /// How much may be used: steadily, and at once after a rest.
    struct Rate {
        double per_second = 0;
        double burst = 0;
    };

    std::size_t rooms = 1000;
    std::size_t rooms_per_origin = 32;
    Rate bytes{32'000, 256'000};  ///< from one seat, with headers; the burst is for a court
    Rate tries{2, 80};            ///< at a code, from one origin
    double idle_seconds = 150;    ///< longer than a peer's patience with silence
};

/// Passes datagrams between a host and a guest who have both dialled the same room.
///
/// It keeps nothing about a caller, and forwards nothing to one, until a cookie has come back from that
/// address. Each datagram that it takes in causes at most one to go out, and never a longer one.
class Relay {
public:
    Relay(std::shared_ptr<Network> network, const RandomBits& random_bits, const RelayLimits& limits = {});

    /// Deals with all that has arrived, and forgets idle rooms. The time is in seconds.
    void update(double now);

    /// Hosts are told this address, to make their links from. "/" means the relay's own address and port.
    void offer_page(std::string address) { page_ = std::move(address); }

    std::size_t rooms() const { return rooms_.size(); }

private:
    /// A bucket that each use fills and that time drains.
    struct Usage {
        double level = 0;
        double measured_at = 0;

        bool add(double amount, const RelayLimits::Rate& rate, double now);
    };

    struct Seat {
        RoomName room{};
        std::uint8_t number = 0;
        Address address;
        double heard_at = 0;
        PublicKey key{};
        std::uint32_t last_dial = 0;  // of those whose signature was checked
        Usage bytes;
    };

    /// The host's ticket, then the guests'. The host picks whom to play, as on a direct link.
    struct Room {
        std::array<std::optional<std::uint64_t>, 4> tickets;
        std::uint64_t origin = 0;
    };

    void take(const Datagram& datagram);
    void answer_dial(const Datagram& datagram, std::uint64_t ticket, const RelayDial& dial);
    bool may_try(const Address& from);
    RelayVerdict find_seat(const Address& from, std::uint64_t ticket, const RelayDial& dial);
    void forward(const Seat& sender, RelayParcel parcel);
    void unseat(std::uint64_t ticket);
    void forget_idle_seats();
    std::uint64_t cookie_for(const Address& address, std::uint64_t ticket, double time) const;
    std::uint64_t origin_of(const Address& address) const;

    std::shared_ptr<Network> network_;
    RelayLimits limits_;
    ShortHashKey key_;
    std::string page_;
    std::map<RoomName, Room> rooms_;
    std::map<std::uint64_t, Seat> seats_;  // by ticket
    std::vector<Usage> tries_;             // by the hash of an origin, so that its size is fixed
    double now_ = 0;
    double swept_at_ = 0;
};

}  // namespace pong
