#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "app/online/socket/addresses.hpp"
#include "app/online/socket/called_address.hpp"

namespace pong {

struct Route {
    Address caller;
    std::optional<IpBytes> called;
};

/// Puts the address that was called into the caller's `Address`. Nothing is kept about a caller, so no
/// stranger can change the way that a player's answers take. Two threads may use it.
class Routes {
public:
    Address marked(const Route& route) {
        if (!route.called) return route.caller;
        const std::lock_guard lock(mutex_);
        const Way way{*route.called, route.caller.scope};
        const auto number = static_cast<std::uint32_t>(std::ranges::find(ways_, way) - ways_.begin());
        if (number == most_ways) return route.caller;
        if (number == ways_.size()) ways_.push_back(way);
        return {route.caller.ip, route.caller.port, route_mark | number};
    }

    Route back_to(const Address& address) const {
        const std::lock_guard lock(mutex_);
        if (address.scope < route_mark || address.scope - route_mark >= ways_.size()) return {address};
        const auto& [called, scope] = ways_[address.scope - route_mark];
        return {{address.ip, address.port, scope}, called};
    }

private:
    using Way = std::pair<IpBytes, std::uint32_t>;  // our address, and the true scope of the caller's
    static constexpr std::uint32_t most_ways = 256;

    mutable std::mutex mutex_;
    std::vector<Way> ways_;
};

}  // namespace pong
