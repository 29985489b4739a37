#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <cstdint>
#include <string>

namespace pong {

/// Opens the socket afresh, on that address or, if it is empty, on all of IPv6 and IPv4. It throws as
/// `open_service` does.
void bind_udp(boost::asio::ip::udp::socket& socket, const std::string& local_address, std::uint16_t port);

boost::asio::ip::tcp::acceptor listen_on_tcp(boost::asio::io_context& context,
                                             const boost::asio::ip::tcp::endpoint& local,
                                             boost::system::error_code& error);

}  // namespace pong
