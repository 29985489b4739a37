#include "net/relay/relay_message.hpp"

#include <span>

#include "net/invitation.hpp"
#include "net/wire/bytes.hpp"

namespace pong {
namespace {

/// In the order of `RelayMessage::body`.
enum class RelayKind : std::uint8_t { dial, cookie, verdict, parcel, hang_up };

void write_relay_body(ByteWriter& writer, const RelayDial& dial) {
    writer.number(static_cast<std::uint8_t>(dial.role));
    writer.text(dial.code);
    writer.number(dial.cookie);
}

void write_relay_body(ByteWriter& writer, const RelayCookie& cookie) {
    writer.number(cookie.cookie);
}

void write_relay_body(ByteWriter& writer, RelayVerdict verdict) {
    writer.number(static_cast<std::uint8_t>(verdict));
}

void write_relay_body(ByteWriter& writer, const RelayParcel& parcel) {
    writer.number(parcel.seat);
    writer.bytes(parcel.bytes);
}

void write_relay_body(ByteWriter& /*writer*/, RelayHangUp /*hang_up*/) {}

template <class Enum>
Enum read_up_to(ByteReader& reader, Enum last) {
    const auto value = static_cast<Enum>(reader.number<std::uint8_t>());
    reader.require(value <= last);
    return value;
}

RelayDial read_relay_dial(ByteReader& reader) {
    RelayDial dial;
    dial.role = read_up_to(reader, RelayRole::guest);
    dial.code = reader.text();
    reader.require(clean_code(dial.code) == dial.code);
    dial.cookie = reader.number<std::uint64_t>();
    return dial;
}

RelayParcel read_relay_parcel(ByteReader& reader) {
    const auto seat = reader.number<std::uint8_t>();
    const std::span<const std::uint8_t> rest = reader.rest();
    return {seat, {rest.begin(), rest.end()}};
}

}  // namespace

Bytes relay_bytes(const RelayMessage& message) {
    ByteWriter writer;
    writer.number(relay_mark);
    writer.number(static_cast<std::uint8_t>(message.body.index()));
    writer.number(message.ticket);
    std::visit([&](const auto& body) { write_relay_body(writer, body); }, message.body);
    return writer.take();
}

std::optional<RelayMessage> read_relay_message(const Bytes& bytes) {
    ByteReader reader(bytes);
    reader.require(reader.number<std::uint8_t>() == relay_mark && bytes.size() <= longest_datagram);
    const RelayKind kind = read_up_to(reader, RelayKind::hang_up);
    RelayMessage message{reader.number<std::uint64_t>()};
    switch (kind) {
        case RelayKind::dial: message.body = read_relay_dial(reader); break;
        case RelayKind::cookie: message.body = RelayCookie{reader.number<std::uint64_t>()}; break;
        case RelayKind::verdict: message.body = read_up_to(reader, RelayVerdict::too_many_tries); break;
        case RelayKind::parcel: message.body = read_relay_parcel(reader); break;
        case RelayKind::hang_up: message.body = RelayHangUp{}; break;
    }
    if (!reader.is_done()) return std::nullopt;
    return message;
}

}  // namespace pong
