#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace pong {

inline constexpr std::uint16_t usual_game_port = 47072;
inline constexpr std::uint16_t usual_relay_port = 47073;

/// No datagram is longer, so that none is split on its way. A longer one is dropped unread.
inline constexpr std::size_t longest_datagram = 1200;

/// Where a datagram comes from or goes to.
struct Address {
    std::array<std::uint8_t, 16> ip{};  ///< IPv6, or IPv4 as ::ffff:a.b.c.d
    std::uint16_t port = 0;
    std::uint32_t scope = 0;  ///< the interface of a link-local IPv6 address

    bool operator==(const Address&) const = default;
    bool operator<(const Address& other) const {
        return ip != other.ip ? ip < other.ip : port != other.port ? port < other.port : scope < other.scope;
    }
};

inline bool is_ipv4(const Address& address) {
    constexpr std::array<std::uint8_t, 12> prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
    return std::equal(prefix.begin(), prefix.end(), address.ip.begin());
}

using Bytes = std::vector<std::uint8_t>;

struct Datagram {
    Address peer;
    Bytes bytes;
    double waited = 0;  ///< seconds between its arrival at this machine and its being read
};

}  // namespace pong
