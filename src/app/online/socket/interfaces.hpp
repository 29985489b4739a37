#pragma once

#include <optional>
#include <vector>

#include "net/datagram.hpp"

namespace pong {

/// One of this machine's addresses. Ports are 0.
struct Interface {
    Address address;
    std::optional<Address> everyone;  ///< reaches all on the same network
};

/// Those that are connected, without loopback, the likeliest for a friend to reach first.
std::vector<Interface> list_interfaces();

}  // namespace pong
