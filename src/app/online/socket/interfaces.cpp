#include "app/online/socket/interfaces.hpp"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
// After the two above, or it leaves out the adapters.
#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <tuple>

namespace pong {
namespace {

/// The bits are in the network's byte order.
Address mapped_ipv4(std::uint32_t bits) {
    Address address{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}};
    std::memcpy(&address.ip[12], &bits, sizeof bits);
    return address;
}

std::uint32_t ipv4_bits(const sockaddr* address) {
    sockaddr_in ipv4{};
    std::memcpy(&ipv4, address, sizeof ipv4);
    return ipv4.sin_addr.s_addr;
}

/// There is a mask if the network has broadcasts.
Interface ipv4_interface(const sockaddr* address, std::optional<std::uint32_t> mask) {
    Interface result{mapped_ipv4(ipv4_bits(address))};
    if (mask) result.everyone = mapped_ipv4(ipv4_bits(address) | ~*mask);
    return result;
}

/// There is an index if the network has multicast.
Interface ipv6_interface(const sockaddr* address, std::optional<std::uint32_t> index) {
    sockaddr_in6 own{};
    std::memcpy(&own, address, sizeof own);
    Interface result{{.scope = own.sin6_scope_id}};
    std::memcpy(result.address.ip.data(), &own.sin6_addr, result.address.ip.size());
    if (index) result.everyone = {{0xFF, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, 0, *index};
    return result;
}

#ifdef _WIN32

/// The first is the head of a linked list, and the rest is room for what it points to. Empty on failure.
std::vector<IP_ADAPTER_ADDRESSES> read_adapters() {
    constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER |
                            GAA_FLAG_INCLUDE_GATEWAYS;
    ULONG bytes = 16'000;
    for (int tries = 0; tries < 3; ++tries) {  // the list may grow between one call and the next
        std::vector<IP_ADAPTER_ADDRESSES> room(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        const ULONG result = GetAdaptersAddresses(AF_UNSPEC, flags, nullptr, room.data(), &bytes);
        if (result == NO_ERROR) return room;
        if (result != ERROR_BUFFER_OVERFLOW) break;
    }
    return {};
}

void add_addresses(std::vector<Interface>& found, const IP_ADAPTER_ADDRESSES& adapter) {
    const bool is_shared = adapter.IfType != IF_TYPE_PPP && adapter.IfType != IF_TYPE_TUNNEL &&
                           (adapter.Flags & IP_ADAPTER_NO_MULTICAST) == 0;
    const auto if_shared = [&](std::uint32_t value) {
        return is_shared ? std::optional(value) : std::nullopt;
    };
    const ULONG index =
        adapter.Ipv6IfIndex != 0 ? adapter.Ipv6IfIndex : adapter.IfIndex;  // Wine has only one
    for (const auto* entry = adapter.FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
        if (entry->DadState != IpDadStatePreferred && entry->DadState != IpDadStateDeprecated) continue;
        const sockaddr* address = entry->Address.lpSockaddr;
        if (address->sa_family == AF_INET6) found.push_back(ipv6_interface(address, if_shared(index)));
        if (address->sa_family != AF_INET) continue;
        ULONG mask = 0;
        const bool has_neighbours = entry->OnLinkPrefixLength < 32 &&
                                    ConvertLengthToIpv4Mask(entry->OnLinkPrefixLength, &mask) == NO_ERROR;
        found.push_back(ipv4_interface(address, has_neighbours ? if_shared(mask) : std::nullopt));
    }
}

/// Those with a router come first, since the switch of a virtual machine looks like any other adapter.
std::vector<Interface> connected_interfaces() {
    const std::vector<IP_ADAPTER_ADDRESSES> adapters = read_adapters();
    if (adapters.empty()) return {};
    std::vector<Interface> routed;
    std::vector<Interface> others;
    for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus == IfOperStatusUp && adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK)
            add_addresses(adapter->FirstGatewayAddress != nullptr ? routed : others, *adapter);
    }
    routed.insert(routed.end(), others.begin(), others.end());
    return routed;
}

#else

std::vector<Interface> connected_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<Interface> found;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const auto has = [&](unsigned flag) { return (entry->ifa_flags & flag) != 0; };
        const auto if_has = [&](unsigned flag, std::uint32_t value) {
            return has(flag) ? std::optional(value) : std::nullopt;
        };
        const sockaddr* address = entry->ifa_addr;
        if (!has(IFF_RUNNING) || has(IFF_LOOPBACK) || address == nullptr || entry->ifa_netmask == nullptr)
            continue;
        if (address->sa_family == AF_INET)
            found.push_back(ipv4_interface(address, if_has(IFF_BROADCAST, ipv4_bits(entry->ifa_netmask))));
        if (address->sa_family == AF_INET6)
            found.push_back(ipv6_interface(address, if_has(IFF_MULTICAST, if_nametoindex(entry->ifa_name))));
    }
    return found;
}

#endif

}  // namespace

std::vector<Interface> list_interfaces() {
    std::vector<Interface> found = connected_interfaces();
    // IPv4 before IPv6, a link-local address last, and a real network before a tunnel.
    std::ranges::stable_sort(found, {}, [](const Interface& each) {
        return std::tuple(!is_ipv4(each.address), each.address.scope != 0, !each.everyone);
    });
    return found;
}

}  // namespace pong
