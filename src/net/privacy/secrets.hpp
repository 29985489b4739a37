#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

// The small things that libsodium does for us. No file outside this folder includes it.
namespace pong {

using ByteView = std::span<const std::uint8_t>;
using RandomBits = std::function<std::uint64_t()>;

/// From the system, for codes, tokens and keys. One result of a `Random` would give away all the others.
std::uint64_t secret_bits();

void fill_at_random(std::span<std::uint8_t> bytes, const RandomBits& random_bits);

template <std::size_t Count>
std::array<std::uint8_t, Count> random_bytes(const RandomBits& random_bits) {
    std::array<std::uint8_t, Count> bytes{};
    fill_at_random(bytes, random_bits);
    return bytes;
}

using ShortHashKey = std::array<std::uint8_t, 16>;

/// SipHash-2-4. Its results do not give away the key.
std::uint64_t short_hash(const ShortHashKey& key, ByteView bytes);

using RoomName = std::array<std::uint8_t, 16>;

/// What a relay knows a game by. It takes 16 MiB and tens of milliseconds (Argon2id), so that a relay cannot
/// try all 2^40 codes. Nothing if there is no memory for it.
std::optional<RoomName> room_name(std::string_view code);

using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

/// An Ed25519 key pair.
class Signer {
public:
    explicit Signer(const RandomBits& random_bits);

    const PublicKey& key() const { return public_; }
    Signature sign(ByteView bytes) const;

private:
    PublicKey public_{};
    std::array<std::uint8_t, 64> secret_{};
};

bool is_signed_by(const PublicKey& key, ByteView bytes, const Signature& signature);

}  // namespace pong
