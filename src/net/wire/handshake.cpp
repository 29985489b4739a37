#include "net/wire/handshake.hpp"

#include <fmt/format.h>

#include <utility>

#include "net/wire/fields.hpp"
#include "storage/profile/player_name.hpp"

namespace pong::wire {

void fields(auto& codec, Hello& hello) {
    numbers(codec, hello.build.protocol);
    codec.text(hello.build.version, clean_name);
    if (hello.build.protocol != protocol_number) return codec.unknown_rest();
    flag(codec, hello.has_code);
    numbers(codec, hello.cookie);
    codec.fixed(hello.share);
    codec.fixed(hello.host_share);
    codec.counted(hello.proof);
    codec.checksum();  // or a flipped bit would pass for a wrong code
}

void fields(auto& codec, Challenge& challenge) {
    numbers(codec, challenge.cookie);
    codec.checksum();
}

void fields(auto& codec, Answer& answer) {
    codec.fixed(answer.share);
    codec.checksum();
}

void fields(auto& codec, Refusal& refusal) {
    choice(codec, refusal.objection);
    numbers(codec, refusal.build.protocol);
    codec.text(refusal.build.version, clean_name);
}

Bytes write_handshake(Handshake handshake) {
    return write_marked(handshake_mark, handshake.token, std::move(handshake.body));
}

std::optional<Handshake> read_handshake(ByteView bytes) {
    return read_marked<Handshake>(handshake_mark, bytes);
}

Refusal protocol_refusal(const Build& own, const Build& caller) {
    // The first protocol has no words for this, but shows the version whatever it says.
    return {Objection::protocol, caller.protocol == 1 ? Build{.version = "1.2+, so please update"} : own};
}

CpaceInputs cpace_inputs(std::string_view code, std::uint64_t token, std::uint64_t cookie) {
    return {.password = std::string(code),
            .channel = fmt::format("Pong protocol {}", protocol_number),
            .session = fmt::format("{:016x}{:016x}", token, cookie),
            .guest_data = "guest",
            .host_data = "host"};
}

}  // namespace pong::wire
