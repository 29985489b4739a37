#pragma once

#include <boost/asio/ip/address.hpp>
#include <cstdint>

#include "net/datagram.hpp"

// `net` answers a caller at the `Address` that its datagram came from, and never looks into the scope. So
// the two top bits of the scope, which no interface's number has, say which way the answer must go.
namespace pong {

inline constexpr std::uint32_t web_mark = 1U << 31U;    ///< the rest is the number of a WebSocket
inline constexpr std::uint32_t route_mark = 1U << 30U;  ///< the rest says which of our addresses was called

inline std::uint32_t web_scope(std::uint32_t connection) {
    return web_mark | (connection % route_mark);
}

inline Address address_from(const boost::asio::ip::address& address, std::uint16_t port) {
    namespace ip = boost::asio::ip;
    const ip::address_v6 v6 =
        address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
    return {v6.to_bytes(), port, static_cast<std::uint32_t>(v6.scope_id())};
}

inline boost::asio::ip::address ip_of(const Address& address) {
    namespace ip = boost::asio::ip;
    const ip::address_v6 v6(address.ip, address.scope < route_mark ? address.scope : 0);
    if (v6.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, v6);
    return v6;
}

}  // namespace pong
