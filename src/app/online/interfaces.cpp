#include "app/online/interfaces.hpp"

#ifdef _WIN32

namespace pong {

/// Windows has no `getifaddrs`. The socket then calls 255.255.255.255.
std::vector<Interface> list_interfaces() {
    return {};
}

}  // namespace pong

#else

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <tuple>

namespace pong {
namespace {

Interface ipv4_interface(const ifaddrs& entry) {
    sockaddr_in own{};
    sockaddr_in mask{};
    std::memcpy(&own, entry.ifa_addr, sizeof own);
    std::memcpy(&mask, entry.ifa_netmask, sizeof mask);
    const auto mapped = [](in_addr_t bits) {
        Address address{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}};
        std::memcpy(&address.ip[12], &bits, sizeof bits);
        return address;
    };
    Interface result{mapped(own.sin_addr.s_addr)};
    if ((entry.ifa_flags & IFF_BROADCAST) != 0)
        result.everyone = mapped(own.sin_addr.s_addr | ~mask.sin_addr.s_addr);
    return result;
}

Interface ipv6_interface(const ifaddrs& entry) {
    sockaddr_in6 own{};
    std::memcpy(&own, entry.ifa_addr, sizeof own);
    Interface result{{.scope = own.sin6_scope_id}};
    std::memcpy(result.address.ip.data(), &own.sin6_addr, result.address.ip.size());
    if ((entry.ifa_flags & IFF_MULTICAST) != 0)
        result.everyone = {
            {0xFF, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, 0, if_nametoindex(entry.ifa_name)};
    return result;
}

}  // namespace

std::vector<Interface> list_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<Interface> found;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool is_connected =
            (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
        if (!is_connected || entry->ifa_addr == nullptr || entry->ifa_netmask == nullptr) continue;
        if (entry->ifa_addr->sa_family == AF_INET) found.push_back(ipv4_interface(*entry));
        if (entry->ifa_addr->sa_family == AF_INET6) found.push_back(ipv6_interface(*entry));
    }
    // IPv4 before IPv6, a link-local address last, and a real network before a tunnel.
    std::ranges::stable_sort(found, {}, [](const Interface& each) {
        return std::tuple(!is_ipv4(each.address), each.address.scope != 0, !each.everyone);
    });
    return found;
}

}  // namespace pong

#endif
