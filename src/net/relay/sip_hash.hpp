#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace pong {

using SipKey = std::array<std::uint64_t, 2>;

/// Aumasson and Bernstein's SipHash-2-4. Unlike `scramble`, its results do not give away the key.
std::uint64_t sip_hash(const SipKey& key, std::span<const std::uint8_t> bytes);

}  // namespace pong
