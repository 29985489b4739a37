// A relay stays within its rooms, never sends more than it got, and forwards only to a caller who has
// returned a cookie. The input is a script of steps: a caller, a wait and a datagram.

#include "net/relay/relay.hpp"

#include <cstdlib>
#include <set>
#include <utility>

#include "net/wire/bytes.hpp"
#include "one_at_a_time.hpp"

namespace pong {
namespace {

/// Raw bytes, or a proper message with one of a few tickets and rooms, since no fuzzer would hit on a cookie.
Bytes next_datagram(ByteReader& script, std::uint64_t cookie) {
    const auto kind = script.number<std::uint8_t>();
    const std::uint64_t ticket = script.number<std::uint8_t>() % 16U;
    const auto detail = script.number<std::uint8_t>();
    const RoomName room{static_cast<std::uint8_t>(detail % 4)};
    static const Signer signer([] { return 1U; });
    const auto dial = [&](Role role) {
        return signed_relay_bytes({ticket, RelayDial{role, room, cookie, detail, signer.key()}}, signer);
    };
    switch (kind % 5) {
        case 0: return dial(Role::host);
        case 1: return dial(Role::guest);
        case 2: return relay_bytes({ticket, RelayParcel{detail, Bytes(std::size_t{kind} * 5)}});
        case 3: return signed_relay_bytes({ticket, RelayHangUp{}}, signer);
        default: break;
    }
    const std::span<const std::uint8_t> raw = script.bytes(detail);
    return {raw.begin(), raw.end()};
}

}  // namespace
}  // namespace pong

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const auto network = std::make_shared<OneAtATime>();
    const RelayLimits limits{.rooms = 3, .rooms_per_origin = 2, .bytes = {1000, 3000}};
    Relay relay(
        network, [] { return 1U; }, limits);
    std::map<Address, std::uint64_t> cookies;
    std::set<Address> seated;
    double now = 0;
    for (ByteReader script({data, size}); script.is_ok();) {
        const auto caller = script.number<std::uint8_t>();
        const Address from{{static_cast<std::uint8_t>(caller % 3)}, static_cast<std::uint16_t>(caller % 4)};
        now += script.number<std::uint8_t>() / 8.0;
        const Bytes bytes = next_datagram(script, cookies[from]);
        network->arriving = Datagram{from, bytes};
        relay.update(now);
        if (network->sent.size() > 1 || relay.rooms() > limits.rooms) std::abort();
        for (const Datagram& sent : std::exchange(network->sent, {})) {
            const std::optional<RelayMessage> message = read_relay_message(sent.bytes);
            if (sent.bytes.size() > bytes.size()) std::abort();
            if (sent.peer != from && !seated.contains(sent.peer)) std::abort();
            if (!message || !read_relay_message(bytes))
                continue;  // the answer to a stray, which seats nobody
            if (const auto* cookie = std::get_if<RelayCookie>(&message->body)) cookies[from] = cookie->cookie;
            const auto* verdict = std::get_if<RelayVerdict>(&message->body);
            if (verdict == nullptr || *verdict != RelayVerdict::seated) continue;
            if (cookies[from] == 0) std::abort();
            seated.insert(from);
        }
    }
    return 0;
}
