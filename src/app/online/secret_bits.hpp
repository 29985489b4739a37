#pragma once

#include <cstdint>
#include <random>

namespace pong {

/// From the system, for codes, tokens and keys. One result of a `Random` would give away all the others.
inline std::uint64_t secret_bits() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace pong
