// Any packet that is accepted can be written again, and then reads back the same.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "net/wire/packet.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const std::optional<wire::Packet> packet = wire::read_packet({data, size});
    if (!packet) return 0;

    const Bytes written = wire::write_packet(*packet);
    const std::optional<wire::Packet> again = wire::read_packet(written);
    if (!again || wire::write_packet(*again) != written) std::abort();
    return 0;
}
