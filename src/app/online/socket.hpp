#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "net/network.hpp"

namespace pong {

/// The system's UDP socket.
class Socket : public Network {
public:
    /// Returns when a datagram has arrived, or after this many seconds.
    virtual void wait(double seconds) = 0;

    virtual std::uint16_t port() const = 0;
};

/// On one local address, or on all if that is empty, and on this port, or on any for 0. Throws `BadInput` if
/// the address is not one of this machine's, and `std::system_error` if the port cannot be had. A
/// port that is taken gives `std::errc::address_in_use`.
std::shared_ptr<Socket> open_socket(const std::string& local_address, std::uint16_t port);

/// Without its domain. Asking opens no socket.
std::string machine_name();

}  // namespace pong
