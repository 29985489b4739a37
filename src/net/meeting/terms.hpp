#pragma once

#include <cstdint>
#include <string>

#include "net/peer_status.hpp"
#include "net/wire/packet.hpp"

namespace pong {

/// What a handshake settles: who the rival is, and what will be played.
struct Terms {
    std::uint64_t token = 0;
    Address address;
    bool is_address_proven = true;
    std::string rival_name;
    wire::Build rival_build;
    wire::Offer offer;
};

/// The hash of a short scripted game. Two builds that differ in it would play this court differently.
std::uint64_t trial_hash(const Court& court);

/// Throws `BadInput` unless two people can play this court across a network.
void check_online_court(const Court& court);

/// Names both builds.
std::string mismatch_words(const wire::Build& own, const wire::Build& rival);

}  // namespace pong
