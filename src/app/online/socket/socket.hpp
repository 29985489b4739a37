#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "app/online/page/page_files.hpp"
#include "net/network.hpp"

namespace pong {

/// The system's UDP socket and, if it serves a page, the WebSockets on the same port number.
class Socket : public Network {
public:
    /// Returns when a datagram has arrived, or after this many seconds.
    virtual void wait(double seconds) = 0;

    virtual std::uint16_t port() const = 0;
};

/// To call from: on any port, and on one local address, or on all if that is empty. Throws `BadInput` if the
/// address is not one of this machine's. A thread of its own receives, so each datagram's `waited` is true.
std::shared_ptr<Socket> open_socket(const std::string& local_address);

struct Service {
    ServerRole role = ServerRole::host;  ///< a relay has no frames and no thread: it works only in `wait`
    std::uint16_t port = 0;              ///< 0 for any
    PageFiles page;                      ///< with none, nothing listens on TCP
};

/// To be called at. It also throws `std::system_error` if the UDP port cannot be had: one that is taken gives
/// `std::errc::address_in_use`.
std::shared_ptr<Socket> open_service(const std::string& local_address, Service service);

}  // namespace pong
