#include "net/relay/sip_hash.hpp"

#include <bit>
#include <cstddef>

namespace pong {
namespace {

struct SipState {
    std::uint64_t a, b, c, d;

    void mix(int rounds) {
        for (int round = 0; round < rounds; ++round) {
            a += b;
            c += d;
            b = std::rotl(b, 13) ^ a;
            d = std::rotl(d, 16) ^ c;
            a = std::rotl(a, 32) + d;
            c += b;
            b = std::rotl(b, 17) ^ c;
            d = std::rotl(d, 21) ^ a;
            c = std::rotl(c, 32);
        }
    }

    void absorb(std::uint64_t word) {
        d ^= word;
        mix(2);
        a ^= word;
    }
};

}  // namespace

std::uint64_t sip_hash(const SipKey& key, std::span<const std::uint8_t> bytes) {
    SipState state{key[0] ^ 0x736F6D6570736575U, key[1] ^ 0x646F72616E646F6DU, key[0] ^ 0x6C7967656E657261U,
                   key[1] ^ 0x7465646279746573U};
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        word |= std::uint64_t{bytes[i]} << (8 * (i % 8));
        if (i % 8 < 7) continue;
        state.absorb(word);
        word = 0;
    }
    state.absorb(word | std::uint64_t{bytes.size()} << 56U);
    state.c ^= 0xFFU;
    state.mix(4);
    return state.a ^ state.b ^ state.c ^ state.d;
}

}  // namespace pong
