#pragma once

#include <functional>

#include "net/network.hpp"

namespace pong {

/// Passes datagrams between a host and a guest who have both dialled it with the same code.
class Relay {
public:
    Relay(std::shared_ptr<Network> network, const std::function<std::uint64_t()>& random_bits);

    /// Deals with all that has arrived, and forgets idle rooms. The time is in seconds.
    void update(double now);

    std::size_t rooms() const;
};

}  // namespace pong
