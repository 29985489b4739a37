#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "net/datagram.hpp"

// What passes between a relay and its callers: 'R', the kind, the caller's ticket, and the kind's own fields.
namespace pong {

/// The bytes that a relay adds to a datagram.
inline constexpr std::size_t relay_overhead = 11;

enum class RelayRole : std::uint8_t { host, guest };
enum class RelayVerdict : std::uint8_t {
    seated,
    no_such_room,
    code_in_use,
    room_full,
    relay_full,
    too_many_tries
};

/// Asks for a seat in a room, or keeps it. It is longer than either of its answers.
struct RelayDial {
    RelayRole role = RelayRole::guest;
    std::string code;
    std::uint64_t cookie = 0;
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

struct RelayHangUp {};

struct RelayMessage {
    std::uint64_t ticket = 0;
    std::variant<RelayDial, RelayCookie, RelayVerdict, RelayParcel, RelayHangUp> body;
};

Bytes relay_bytes(const RelayMessage& message);

/// Nothing unless the bytes are exactly one message.
std::optional<RelayMessage> read_relay_message(const Bytes& bytes);

}  // namespace pong
