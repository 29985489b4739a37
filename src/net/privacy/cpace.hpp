#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "net/privacy/secrets.hpp"

namespace pong {

/// The guest begins the exchange, and the host responds.
enum class Role : std::uint8_t { host, guest };

using Scalar = std::array<std::uint8_t, 32>;
using Share = std::array<std::uint8_t, 32>;  ///< a point of ristretto255
using SessionKey = std::array<std::uint8_t, 64>;

/// The two sides get the same key only if all of these are the same. Each is under 128 bytes.
struct CpaceInputs {
    std::string password;
    std::string channel;  ///< names the protocol
    std::string session;  ///< new for each exchange
    std::string guest_data;
    std::string host_data;
};

Scalar draw_scalar(const RandomBits& random_bits);

/// One side of CPace (draft-irtf-cfrg-cpace-21, with ristretto255 and SHA-512), which makes a strong key of
/// a short password. A listener learns nothing that would test a guess, and one who takes part tests one.
class Cpace {
public:
    Cpace(Role role, CpaceInputs inputs, const Scalar& scalar);

    /// For the other side.
    const Share& share() const { return share_; }

    /// Nothing if theirs is not a valid point. The scalar is then wiped, so a second call gives nothing too.
    std::optional<SessionKey> finish(const Share& theirs);

private:
    Role role_;
    CpaceInputs inputs_;
    Scalar scalar_;
    Share share_{};
};

}  // namespace pong
