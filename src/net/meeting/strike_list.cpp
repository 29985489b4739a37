#include "net/meeting/strike_list.hpp"

#include <algorithm>
#include <cstdint>

namespace pong {
namespace {

/// A machine on the IPv6 internet (2000::/3) may take any address in its /64, so those count as one.
auto machine_of(Address address) {
    if ((address.ip[0] & 0xE0U) == 0x20U)
        std::fill(address.ip.begin() + 8, address.ip.end(), std::uint8_t{0});
    return address.ip;
}

}  // namespace

void StrikeList::strike(const Address& address, double now) {
    if (clear_at_.size() >= most_machines && !clear_at_.contains(machine_of(address)))
        clear_at_.erase(
            std::ranges::min_element(clear_at_, {}, [](const auto& each) { return each.second; }));
    double& clear_at = clear_at_.try_emplace(machine_of(address), now).first->second;
    clear_at = std::max(clear_at, now) + seconds_each_;
}

bool StrikeList::bars(const Address& address, double now) const {
    const auto found = clear_at_.find(machine_of(address));
    return found != clear_at_.end() && found->second - now > (allowed_ - 1) * seconds_each_;
}

}  // namespace pong
