#include "net/privacy/sealed_channel.hpp"

#include <sodium.h>

#include <algorithm>

#include "net/wire/bytes.hpp"

namespace pong {
namespace {

constexpr std::size_t sealed_header_bytes =
    SealedChannel::overhead - crypto_aead_chacha20poly1305_ietf_ABYTES;
constexpr std::uint32_t replay_window = 64;

std::array<std::uint8_t, 32> key_of_sender(Role sender, const SessionKey& session) {
    const auto label = static_cast<std::uint8_t>(sender);
    std::array<std::uint8_t, 32> key{};
    crypto_generichash(key.data(), key.size(), &label, 1, session.data(), session.size());
    return key;
}

/// The header is the nonce, so the tag covers it.
std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce_of(ByteView sealed) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    std::ranges::copy(sealed.first(sealed_header_bytes), nonce.begin());
    return nonce;
}

}  // namespace

SealedChannel::SealedChannel(const SessionKey& key, Role role)
    : sending_key_(key_of_sender(role, key)),
      receiving_key_(key_of_sender(role == Role::host ? Role::guest : Role::host, key)) {}

Bytes SealedChannel::seal(ByteView plain) {
    if (sent_ == UINT32_MAX) return {};
    ByteWriter writer;
    writer.number(sealed_mark);
    writer.number(++sent_);
    writer.pad_to(plain.size() + overhead);
    Bytes sealed = writer.take();
    crypto_aead_chacha20poly1305_ietf_encrypt(&sealed[sealed_header_bytes], nullptr, plain.data(),
                                              plain.size(), nullptr, 0, nullptr, nonce_of(sealed).data(),
                                              sending_key_.data());
    return sealed;
}

std::optional<SealedChannel::Opened> SealedChannel::open(ByteView sealed) {
    ByteReader reader(sealed);
    reader.require(reader.number<std::uint8_t>() == sealed_mark && sealed.size() > overhead);
    const auto counter = reader.number<std::uint32_t>();
    reader.require(counter > newest_ || newest_ - counter < replay_window);
    if (!reader.is_ok()) return std::nullopt;

    Opened opened{Bytes(sealed.size() - overhead)};
    const ByteView cipher = reader.rest();
    if (crypto_aead_chacha20poly1305_ietf_decrypt(opened.bytes.data(), nullptr, nullptr, cipher.data(),
                                                  cipher.size(), nullptr, 0, nonce_of(sealed).data(),
                                                  receiving_key_.data()) != 0)
        return std::nullopt;

    if (counter > newest_) {
        seen_ = (counter - newest_ < replay_window ? seen_ << (counter - newest_) : 0) | 1U;
        newest_ = counter;
    } else {
        const std::uint64_t bit = std::uint64_t{1} << (newest_ - counter);
        opened.freshness = (seen_ & bit) != 0 ? Freshness::repeat : Freshness::late;
        seen_ |= bit;
    }
    return opened;
}

}  // namespace pong
