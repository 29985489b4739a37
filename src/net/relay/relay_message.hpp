#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "net/datagram.hpp"
#include "net/privacy/cpace.hpp"
#include "net/privacy/secrets.hpp"

// What passes between a relay and its callers: 'R', the kind, the caller's ticket, and the kind's own fields.
// A listener sees the ticket, so whatever moves or frees a seat is also signed.
namespace pong {

/// The bytes that a relay adds to a datagram.
inline constexpr std::size_t relay_overhead = 11;
inline constexpr std::size_t longest_page_address = 100;  ///< bytes

enum class RelayVerdict : std::uint8_t {
    seated,
    no_such_room,
    code_in_use,
    room_full,
    relay_full,
    too_many_tries,
    count
};

/// Asks for a seat in a room, or keeps it. It is longer than any of its answers.
struct RelayDial {
    Role role = Role::guest;
    RoomName room{};
    std::uint64_t cookie = 0;
    std::uint32_t number = 0;  ///< goes up with each, so that an old one cannot move the seat back
    PublicKey key{};
    Signature signature{};
};

/// To be dialled back, as proof that the caller receives at the address that it sends from.
struct RelayCookie {
    std::uint64_t cookie = 0;
};

/// A datagram for the other side. The host is in seat 0.
struct RelayParcel {
    std::uint8_t seat = 0;  ///< the receiver's on the way to the relay, and then the sender's
    Bytes bytes;
};

struct RelayHangUp {
    Signature signature{};
};

/// Tells a host that it is seated, and where the relay's page is.
struct RelayPage {
    std::string address;
};

struct RelayMessage {
    std::uint64_t ticket = 0;
    std::variant<RelayDial, RelayCookie, RelayVerdict, RelayParcel, RelayHangUp, RelayPage> body;
};

Bytes relay_bytes(const RelayMessage& message);

/// For a dial or a hang-up, whose last field is the signature of the rest.
Bytes signed_relay_bytes(const RelayMessage& message, const Signer& signer);
bool is_signed_relay_message(const Bytes& bytes, const PublicKey& key);

/// Nothing unless the bytes are exactly one message.
std::optional<RelayMessage> read_relay_message(const Bytes& bytes);

}  // namespace pong
