#include "net/privacy/secrets.hpp"

#include <sodium.h>

namespace pong {

std::uint64_t secret_bits() {
    std::uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    return bits;
}

}  // namespace pong
