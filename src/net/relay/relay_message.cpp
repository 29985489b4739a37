#include "net/relay/relay_message.hpp"

#include <algorithm>

#include "net/wire/fields.hpp"

namespace pong {
namespace {

constexpr std::size_t signature_bytes = Signature{}.size();

std::string cut_page_address(std::string_view address) {
    return std::string(address.substr(0, longest_page_address));
}

}  // namespace

void fields(auto& codec, RelayDial& dial) {
    codec.template number<std::uint8_t>(dial.role, 0, 1);
    codec.fixed(dial.room);
    wire::numbers(codec, dial.cookie, dial.number);
    codec.fixed(dial.key);
    codec.fixed(dial.signature);
}

void fields(auto& codec, RelayCookie& cookie) {
    wire::numbers(codec, cookie.cookie);
}

void fields(auto& codec, RelayVerdict& verdict) {
    wire::choice(codec, verdict);
}

void fields(auto& codec, RelayParcel& parcel) {
    wire::numbers(codec, parcel.seat);
    codec.rest(parcel.bytes);
}

void fields(auto& codec, RelayHangUp& hang_up) {
    codec.fixed(hang_up.signature);
}

void fields(auto& codec, RelayPage& page) {
    codec.text(page.address, cut_page_address);
}

Bytes relay_bytes(const RelayMessage& message) {
    return wire::write_marked(relay_mark, message.ticket, message.body);
}

Bytes signed_relay_bytes(const RelayMessage& message, const Signer& signer) {
    Bytes bytes = relay_bytes(message);
    const Signature signature = signer.sign(ByteView(bytes).first(bytes.size() - signature_bytes));
    std::ranges::copy(signature, std::span(bytes).last(signature_bytes).begin());
    return bytes;
}

bool is_signed_relay_message(const Bytes& bytes, const PublicKey& key) {
    Signature signature{};
    std::ranges::copy(ByteView(bytes).last(signature_bytes), signature.begin());
    return is_signed_by(key, ByteView(bytes).first(bytes.size() - signature_bytes), signature);
}

std::optional<RelayMessage> read_relay_message(const Bytes& bytes) {
    return wire::read_marked<RelayMessage>(relay_mark, bytes);
}

}  // namespace pong
