#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "net/datagram.hpp"

// How many connections the web server keeps, and for how long.
namespace pong {
namespace web_limits {

struct Places {
    std::size_t in_all = 0;
    std::size_t per_machine = 0;
};

// These are counted apart, so that no number of requests costs a player a place. Together they stay under the
// 1,024 open files that Linux usually allows.
inline constexpr Places requests{400, 200};  ///< a browser opens up to six at once
inline constexpr Places websockets{500, 100};

inline constexpr std::uint32_t header_bytes = 16'384;
inline constexpr std::size_t steps_a_second = 2000;  ///< of one WebSocket; a match makes about 120

inline constexpr double header_seconds = 5;
inline constexpr double write_seconds = 15;  ///< for a datagram, or for a piece of a file
inline constexpr double first_message_seconds = 10;
inline constexpr double idle_seconds = 150;  ///< longer than a peer's patience with silence

}  // namespace web_limits

/// A machine is an IPv4 address or an IPv6 /64, so a whole class behind one router is one.
inline bool is_same_machine(const Address& one, const Address& other) {
    const std::ptrdiff_t bytes = is_ipv4(one) || is_ipv4(other) ? 16 : 8;
    return std::equal(one.ip.begin(), one.ip.begin() + bytes, other.ip.begin());
}

/// By the scope of the address, which is the number of the connection.
template <class Connection>
using Connections = std::map<std::uint32_t, std::shared_ptr<Connection>>;

template <class Connection>
std::size_t count_from(const Address& machine, const Connections<Connection>& connections) {
    return static_cast<std::size_t>(std::ranges::count_if(
        connections, [&](const auto& each) { return is_same_machine(each.second->address, machine); }));
}

/// A copy, to go through while some are closed.
template <class Connection>
std::vector<std::shared_ptr<Connection>> all_of(const Connections<Connection>& connections) {
    std::vector<std::shared_ptr<Connection>> all;
    all.reserve(connections.size());
    for (const auto& each : connections) all.push_back(each.second);
    return all;
}

}  // namespace pong
