#include "app/online/socket/binding.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/v6_only.hpp>
#include <system_error>

#include "app/online/socket/addresses.hpp"
#include "storage/files.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

namespace asio = boost::asio;
namespace ip = asio::ip;
using boost::system::error_code;
using ip::tcp;
using ip::udp;

constexpr int receive_buffer_bytes = 1 << 20;  // for a busy relay; the system may give less

ip::address read_local_address(std::string text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    if (lower_case(text) == "localhost") return ip::address_v4::loopback();
    error_code error;
    const ip::address address = ip::make_address(text, error);
    if (error || address.is_multicast())
        throw BadInput(fmt::format("--bind needs an address such as 127.0.0.1 or ::1, not \"{}\"", text));
    return ip_of(address_from(address, 0));
}

error_code try_to_bind(udp::socket& socket, const udp::endpoint& local) {
    error_code error;
    socket.close(error);
    socket.open(local.protocol(), error);
    if (!error && local.address().is_v6()) socket.set_option(ip::v6_only(false), error);
    if (!error) socket.bind(local, error);
    return error;
}

}  // namespace

void bind_udp(udp::socket& socket, const std::string& local_address, std::uint16_t port) {
    const ip::address local =
        local_address.empty() ? ip::address_v6::any() : read_local_address(local_address);
    error_code error = try_to_bind(socket, {local, port});
    const bool may_lack_ipv6 = local_address.empty() && error && error != asio::error::address_in_use;
    if (may_lack_ipv6) error = try_to_bind(socket, {ip::address_v4::any(), port});
    // The error's number differs between systems, so another port shows what is at fault.
    if (error && !local_address.empty() && try_to_bind(socket, {local, 0}))
        throw BadInput(fmt::format("--bind: {} is not an address of this machine", local_address));
    if (error == asio::error::address_in_use) {  // thrown with the standard number, which Windows lacks
        throw std::system_error(std::make_error_code(std::errc::address_in_use),
                                fmt::format("another program has UDP port {}", port));
    }
    if (error) throw std::system_error(error, fmt::format("cannot open UDP port {}", port));
    socket.non_blocking(true);
    socket.set_option(udp::socket::broadcast(true), error);
    socket.set_option(udp::socket::receive_buffer_size(receive_buffer_bytes), error);
}

tcp::acceptor listen_on_tcp(asio::io_context& context, const tcp::endpoint& local, error_code& error) {
    tcp::acceptor acceptor(context);
    acceptor.open(local.protocol(), error);
    if (!error && local.address().is_v6()) acceptor.set_option(ip::v6_only(false), error);
#ifndef _WIN32  // there it is not needed to host again at once, and would let two programs share the port
    if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
#endif
    if (!error) acceptor.bind(local, error);
    if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
    return acceptor;
}

}  // namespace pong
