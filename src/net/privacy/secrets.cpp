#include "net/privacy/secrets.hpp"

#include <sodium.h>

#include <stdexcept>

#include "net/wire/bytes.hpp"

namespace pong {
namespace {

/// Every key is drawn in this file, so this comes before any other use of the library.
void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("this system gives no random numbers for secret keys");
}

}  // namespace

std::uint64_t secret_bits() {
    start_sodium();
    std::uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    return bits;
}

void fill_at_random(std::span<std::uint8_t> bytes, const RandomBits& random_bits) {
    start_sodium();
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i, bits >>= 8U) {
        if (i % sizeof bits == 0) bits = random_bits();
        bytes[i] = static_cast<std::uint8_t>(bits);
    }
}

std::uint64_t short_hash(const ShortHashKey& key, ByteView bytes) {
    std::array<std::uint8_t, crypto_shorthash_BYTES> digest{};
    crypto_shorthash(digest.data(), bytes.data(), bytes.size(), key.data());
    return ByteReader(digest).number<std::uint64_t>();
}

std::optional<RoomName> room_name(std::string_view code) {
    constexpr std::size_t passes = 2;
    constexpr std::size_t memory = std::size_t{16} << 20U;
    // Two players share nothing but the code, so the salt is the same for all.
    constexpr std::array<std::uint8_t, crypto_pwhash_argon2id_SALTBYTES> salt{'P', 'o', 'n', 'g'};
    RoomName name{};
    const int error = crypto_pwhash_argon2id(name.data(), name.size(), code.data(), code.size(), salt.data(),
                                             passes, memory, crypto_pwhash_argon2id_ALG_ARGON2ID13);
    return error == 0 ? std::optional(name) : std::nullopt;
}

Signer::Signer(const RandomBits& random_bits) {
    crypto_sign_seed_keypair(public_.data(), secret_.data(),
                             random_bytes<crypto_sign_SEEDBYTES>(random_bits).data());
}

Signature Signer::sign(ByteView bytes) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, bytes.data(), bytes.size(), secret_.data());
    return signature;
}

bool is_signed_by(const PublicKey& key, ByteView bytes, const Signature& signature) {
    return crypto_sign_verify_detached(signature.data(), bytes.data(), bytes.size(), key.data()) == 0;
}

}  // namespace pong
