// Any packet that is accepted can be written again, and then reads back the same. Discovery, which reads the
// same socket, never answers with more than it got, and lists only clean names.

#include "net/wire/packet.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "net/discovery.hpp"
#include "one_at_a_time.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

void check_peer_packet(const Bytes& bytes) {
    const std::optional<wire::Packet> packet = wire::read_packet(bytes);
    if (!packet) return;
    const Bytes written = wire::write_packet(*packet);
    const std::optional<wire::Packet> again = wire::read_packet(written);
    if (!again || wire::write_packet(*again) != written) std::abort();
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
