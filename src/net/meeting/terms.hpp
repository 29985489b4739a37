#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "net/peer_status.hpp"
#include "net/wire/message.hpp"
#include "storage/languages/tr.hpp"

namespace pong {

/// What a handshake settles: who the rival is, and what will be played.
struct Terms {
    std::shared_ptr<SealedChannel> channel;
    Address address;
    bool has_code = true;
    std::string rival_name;
    wire::Build rival_build;
    wire::Offer offer;
};

struct Heard {
    wire::Message message;
    Freshness freshness = Freshness::newest;
};

/// Nothing, unless the other end of the channel sealed one whole message.
std::optional<Heard> open_message(SealedChannel& channel, ByteView bytes);

/// The hash of a short scripted game. Two builds that differ in it would play this court differently.
std::uint64_t trial_hash(const Court& court);

/// Throws `BadInput` unless two people can play this court across a network.
void check_online_court(const Court& court);

/// Names both builds.
Message mismatch_words(const wire::Build& own, const wire::Build& rival);

}  // namespace pong
