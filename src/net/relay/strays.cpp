#include "net/relay/strays.hpp"

#include <optional>
#include <utility>
#include <variant>

#include "net/relay/relay_message.hpp"
#include "net/wire/bytes.hpp"
#include "net/wire/handshake.hpp"

namespace pong {
namespace {

/// Nothing, unless the bytes are a `Hello`.
std::optional<wire::Handshake> relays_refusal(const Bytes& bytes) {
    std::optional<wire::Handshake> packet = wire::read_handshake(bytes);
    const auto* hello = packet ? std::get_if<wire::Hello>(&packet->body) : nullptr;
    if (hello == nullptr) return std::nullopt;
    packet->body = hello->build.protocol == wire::protocol_number ? wire::Refusal{wire::Objection::relay}
                                                                  : wire::protocol_refusal({}, hello->build);
    return packet;
}

Bytes answer_to_stray(const Bytes& bytes) {
    if (const std::optional<wire::Handshake> refusal = relays_refusal(bytes))
        return write_handshake(*refusal);

    // An older guest listens only to a host. So it is told that it has a seat, and its call is then refused.
    if (const std::optional<RelayMessage> message = read_relay_message(bytes)) {
        const auto* parcel = std::get_if<RelayParcel>(&message->body);
        const auto refusal = parcel != nullptr ? relays_refusal(parcel->bytes) : std::nullopt;
        if (!refusal || std::get<wire::Refusal>(refusal->body).objection == wire::Objection::relay) return {};
        return relay_bytes({message->ticket, RelayParcel{0, write_handshake(*refusal)}});
    }
    ByteReader dial(bytes);
    dial.require(dial.number<std::uint8_t>() == relay_mark && dial.number<std::uint8_t>() == 0);
    const auto ticket = dial.number<std::uint64_t>();
    dial.require(dial.number<std::uint8_t>() == static_cast<std::uint8_t>(Role::guest));
    return dial.is_ok() ? relay_bytes({ticket, RelayVerdict::seated}) : Bytes{};
}

}  // namespace

void answer_stray(Network& network, const Datagram& datagram) {
    Bytes answer = answer_to_stray(datagram.bytes);
    if (!answer.empty() && answer.size() <= datagram.bytes.size())
        network.send({datagram.peer, std::move(answer)});
}

}  // namespace pong
