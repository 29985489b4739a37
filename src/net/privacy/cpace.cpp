#include "net/privacy/cpace.hpp"

#include <sodium.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "net/wire/bytes.hpp"

namespace pong {
namespace {

constexpr std::string_view cpace_suite = "CPaceRistretto255";

/// The draft's lv_cat and then its hash: each part goes in after its length, which under 128 is one byte.
template <class... Parts>
SessionKey hash_of_parts(const Parts&... parts) {
    ByteWriter writer;
    (writer.text(std::string(parts.begin(), parts.end())), ...);
    const Bytes bytes = writer.take();
    SessionKey digest{};
    crypto_hash_sha512(digest.data(), bytes.data(), bytes.size());
    return digest;
}

Share generator_for(const CpaceInputs& inputs) {
    constexpr std::size_t hash_block = 128;  // zeros fill the block that holds the password
    const std::size_t used = 3 + cpace_suite.size() + inputs.password.size();
    const std::string zeros(hash_block - std::min(used, hash_block), '\0');
    const SessionKey digest =
        hash_of_parts(cpace_suite, inputs.password, zeros, inputs.channel, inputs.session);
    Share generator{};
    crypto_core_ristretto255_from_hash(generator.data(), digest.data());
    return generator;
}

/// Nothing for a point that is not valid, or if the product is the neutral element.
std::optional<Share> scalar_times(const Scalar& scalar, const Share& point) {
    Share product{};
    const int error = crypto_scalarmult_ristretto255(product.data(), scalar.data(), point.data());
    return error == 0 ? std::optional(product) : std::nullopt;
}

}  // namespace

Scalar draw_scalar(const RandomBits& random_bits) {
    Scalar scalar{};
    crypto_core_ristretto255_scalar_reduce(
        scalar.data(), random_bytes<crypto_core_ristretto255_NONREDUCEDSCALARBYTES>(random_bits).data());
    return scalar;
}

Cpace::Cpace(Role role, CpaceInputs inputs, const Scalar& scalar)
    : role_(role),
      inputs_(std::move(inputs)),
      scalar_(scalar),
      share_(scalar_times(scalar, generator_for(inputs_)).value_or(Share{})) {}

std::optional<SessionKey> Cpace::finish(const Share& theirs) {
    const std::optional<Share> secret = scalar_times(scalar_, theirs);
    sodium_memzero(scalar_.data(), scalar_.size());
    if (!secret) return std::nullopt;
    const bool is_guest = role_ == Role::guest;
    return hash_of_parts(std::string(cpace_suite) + "_ISK", inputs_.session, *secret,
                         is_guest ? share_ : theirs, inputs_.guest_data, is_guest ? theirs : share_,
                         inputs_.host_data);
}

}  // namespace pong
