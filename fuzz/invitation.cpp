// An invitation or a link that is accepted has a clean code and an address that can be called.

#include "net/invitation.hpp"

#include <cstdlib>

#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const std::optional<Invitation> invitation = accepted(data, size, read_invitation);
    if (!invitation) return 0;
    if (!invitation->code.empty() && clean_code(invitation->code) != invitation->code) std::abort();
    if (!invitation->address.empty()) split_address(invitation->address, 1);
    return 0;
}
