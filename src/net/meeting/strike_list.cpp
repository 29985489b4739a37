#include "net/meeting/strike_list.hpp"

#include <algorithm>

namespace pong {

void StrikeList::strike(const Address& address, double now) {
    if (clear_at_.size() >= most_machines && !clear_at_.contains(address.ip))
        clear_at_.erase(
            std::ranges::min_element(clear_at_, {}, [](const auto& each) { return each.second; }));
    double& clear_at = clear_at_.try_emplace(address.ip, now).first->second;
    clear_at = std::max(clear_at, now) + seconds_each_;
}

bool StrikeList::bars(const Address& address, double now) const {
    const auto found = clear_at_.find(address.ip);
    return found != clear_at_.end() && found->second - now > (allowed_ - 1) * seconds_each_;
}

}  // namespace pong
