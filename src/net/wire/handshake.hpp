#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "net/datagram.hpp"
#include "net/privacy/cpace.hpp"

/// What two peers say in the open, until they share a key. docs/protocol.md tells the story.
namespace pong::wire {

/// Goes up with any change to the packets. The start of a `Hello`, and all of a `Refusal`, never change.
inline constexpr std::uint16_t protocol_number = 2;

struct Build {
    std::uint16_t protocol = protocol_number;
    std::string version;
};

/// A guest calls again and again, and each answer lets it fill in more.
struct Hello {
    Build build;  ///< if its protocol is not ours, the rest is not read
    bool has_code = true;
    std::uint64_t cookie = 0;
    Share share{};
    Share host_share{};  ///< the one that the proof was made with
    Bytes proof;         ///< a sealed `Introduction`
};

/// The host wants this back, as proof that the guest is at the address that it calls from.
struct Challenge {
    std::uint64_t cookie = 0;
};

/// The host's half of the key. It proves nothing, so a caller cannot test a guess without the host's knowing.
struct Answer {
    Share share{};
};

enum class Objection : std::uint8_t {
    protocol,
    wrong_code,
    too_many_tries,
    declined,
    seat_taken,
    closed,
    relay,  ///< what was called is a relay, and no host
    count
};

/// Anyone could have sent this.
struct Refusal {
    Objection objection = Objection::protocol;
    Build build;
};

struct Handshake {
    std::uint64_t token = 0;  ///< drawn by the guest
    std::variant<Hello, Challenge, Answer, Refusal> body;
};

Bytes write_handshake(Handshake handshake);

/// Nothing, unless the bytes are one whole packet with every value in its range.
std::optional<Handshake> read_handshake(ByteView bytes);

/// For a caller of another protocol.
Refusal protocol_refusal(const Build& own, const Build& caller);

/// Binds the key to the protocol, the roles, and a random number from each side.
CpaceInputs cpace_inputs(std::string_view code, std::uint64_t token, std::uint64_t cookie);

}  // namespace pong::wire
