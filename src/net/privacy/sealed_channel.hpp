#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "net/datagram.hpp"
#include "net/privacy/cpace.hpp"

namespace pong {

/// Where a packet stands among those that were opened before it.
enum class Freshness { newest, late, repeat };

/// One end of a private line: ChaCha20-Poly1305, with a key for each direction and a counter as the nonce.
class SealedChannel {
public:
    static constexpr std::size_t overhead = 21;  ///< bytes: the mark, the counter and the tag

    struct Opened {
        Bytes bytes;
        Freshness freshness = Freshness::newest;
    };

    SealedChannel(const SessionKey& key, Role role);

    // A copy would use the same nonces.
    SealedChannel(const SealedChannel&) = delete;
    SealedChannel& operator=(const SealedChannel&) = delete;

    /// Empty once the counter has run out, which takes over a year of play.
    Bytes seal(ByteView plain);

    /// Nothing unless the other end sealed just these bytes, among its last 64 packets. Only such a packet
    /// changes anything here.
    std::optional<Opened> open(ByteView sealed);

private:
    using Key = std::array<std::uint8_t, 32>;

    Key sending_key_;
    Key receiving_key_;
    std::uint32_t sent_ = 0;
    std::uint32_t newest_ = 0;
    std::uint64_t seen_ = 0;  // a bit for each counter from the newest back
};

}  // namespace pong
