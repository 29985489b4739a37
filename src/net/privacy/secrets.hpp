#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "net/datagram.hpp"

// The small things that libsodium does for us. No file outside this folder includes it.
namespace pong {

using RandomBits = std::function<std::uint64_t()>;

/// From the system, for codes, tokens and keys. One result of a `Random` would give away all the others.
std::uint64_t secret_bits();

}  // namespace pong
