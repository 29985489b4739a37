// Any packet that is accepted can be written again, and then reads back the same. Discovery, which reads the
// same socket, never answers with more than it got, and lists only clean names.

#include "net/wire/message.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "net/discovery.hpp"
#include "net/wire/fields.hpp"
#include "one_at_a_time.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

template <class Read, class Write>
void check_reader(const Bytes& bytes, Read read, Write write) {
    const auto packet = read(bytes);
    if (!packet) return;
    const Bytes written = write(*packet);
    const auto again = read(written);
    if (!again || write(*again) != written) std::abort();
}

/// No fuzzer would hit on a checksum or on the padding's length, so the bytes are given those too.
void check_peer_packet(const Bytes& bytes) {
    wire::FieldWriter summed;
    summed.fixed(bytes);
    summed.checksum();
    for (const Bytes& each : {bytes, summed.bytes.take()})
        check_reader(each, wire::read_handshake, wire::write_handshake);
    for (const std::size_t size : std::array<std::size_t, 4>{bytes.size(), 64, 512, wire::piece_bytes + 16}) {
        Bytes padded = bytes;
        padded.resize(size);
        check_reader(padded, wire::read_message, wire::write_message);
    }
    if (SealedChannel({}, Role::host).open(bytes)) std::abort();
}

void check_discovery(const Datagram& datagram) {
    const auto network = std::make_shared<OneAtATime>();
    const std::string long_name(200, 'x');
    answer_call(*network, datagram, {long_name, long_name, 1});
    for (const Datagram& answer : network->sent) {
        if (answer.bytes.size() > datagram.bytes.size()) std::abort();
    }

    network->arriving = datagram;
    GameFinder finder(network);
    finder.update(1);
    for (const FoundGame& game : finder.games()) {
        if (one_line(game.name) != game.name || one_line(game.court) != game.court) std::abort();
    }
}

}  // namespace
}  // namespace pong

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const pong::Datagram datagram{{}, {data, data + size}};
    pong::check_peer_packet(datagram.bytes);
    pong::check_discovery(datagram);
    return 0;
}
