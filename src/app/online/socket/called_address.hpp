#pragma once

#include <boost/asio/ip/udp.hpp>
#include <cstddef>
#include <optional>
#include <span>

#include "net/datagram.hpp"

// An answer must leave from the address that was called, or the caller's firewall drops it (RFC 1122,
// 4.1.3.5). Asio cannot say which address that was, or choose one, so these ask the system. None waits.
namespace pong {

using UdpSocket = boost::asio::ip::udp::socket;
using IpBytes = decltype(Address::ip);

/// Call once, before receiving.
void ask_for_called_addresses(UdpSocket& socket);

struct UdpArrival {
    boost::asio::ip::udp::endpoint from;
    std::size_t size = 0;
    std::optional<IpBytes> called;  ///< it may be a broadcast address
};

UdpArrival receive_call(UdpSocket& socket, std::span<std::uint8_t> room, boost::system::error_code& error);

/// With no source, the system chooses one.
boost::system::error_code send_from(UdpSocket& socket, const std::optional<IpBytes>& source,
                                    boost::asio::ip::udp::endpoint to, std::span<const std::uint8_t> bytes);

}  // namespace pong
