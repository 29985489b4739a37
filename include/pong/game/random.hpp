#pragma once

#include <cstdint>

namespace pong {

/// Scrambles 64 bits so that every input bit reaches every output bit (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// SplitMix64. The standard distributions differ between libraries; this does not.
/// Draw once per statement: the order in which arguments are evaluated differs between compilers.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() { return scramble(state += 0x9E3779B97F4A7C15U); }

    /// Evenly spread from `low` up to `high`.
    constexpr double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(next() >> 11U) * 0x1p-53);
    }

    /// -1 or 1.
    constexpr double sign() { return (next() & 1U) == 0 ? -1 : 1; }

    /// A bell curve with mean 0 and standard deviation 1, never beyond ±3.
    constexpr double bell() {
        double sum = 0;
        for (int draw = 0; draw < 3; ++draw) sum += between(-1, 1);
        return sum;
    }
};

}  // namespace pong
