#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "net/datagram.hpp"
#include "storage/languages/tr.hpp"

namespace pong {

/// An IPv6 address goes in brackets before a port.
inline std::string host_in_link(const std::string& host) {
    return host.find(':') == std::string::npos ? host : '[' + host + ']';
}

/// The search for a name's addresses.
struct Lookup {
    bool is_done = false;
    std::vector<Address> addresses;  ///< empty if the search failed
};

/// The desktop's sockets, a browser's WebSocket, or a test's stand-in for them. Nothing here waits.
class Network {
public:
    virtual ~Network() = default;

    virtual void send(const Datagram& datagram) = 0;
    virtual std::optional<Datagram> receive() = 0;

    /// Starts to look up a host's name, or reads a numeric address. A later `receive` fills in the answer.
    /// Throws `BadInput` for a numeric address that this socket could never send to.
    virtual std::shared_ptr<const Lookup> look_up(const std::string& host, std::uint16_t port) = 0;

    /// Where a call to everyone on the local network goes. Empty if discovery is off, as on loopback.
    virtual std::vector<Address> broadcast_addresses(std::uint16_t port) const = 0;

    /// Where a friend can reach this socket, the likeliest first.
    virtual std::vector<Address> own_addresses() const = 0;

    /// "192.0.2.14" or "2001:db8::1", without the port.
    virtual std::string text_of(const Address& address) const = 0;

    /// Where a browser opens the game to play through this network, such as "http://192.0.2.14:47072/".
    /// Empty if there is no such page.
    virtual std::string page_address() const { return {}; }

    /// Why the page that it was given is not served, or nothing.
    virtual Message page_trouble() const { return {}; }

    /// What keeps datagrams from being sent, in words for the player. Empty while they go.
    virtual Message trouble() const { return {}; }

    /// Does a slow job on another thread, if there are threads.
    virtual void run_aside(std::function<void()> job) { std::exchange(job, {})(); }
};

}  // namespace pong
