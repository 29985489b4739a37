#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "game/rules/rules.hpp"
#include "net/peer.hpp"
#include "storage/profile/player_name.hpp"
#include "ui/kit/words.hpp"

// What several of the online screens say.
namespace pong {

/// Another player's name. It is never blank.
inline std::string shown_name(std::string_view given) {
    const std::string name = clean_name(given);
    return name.empty() ? tr("Someone") : name;
}

/// To fill `{name}`.
inline Blank rival_blank(const PeerStatus& status) {
    return {"name", shown_name(status.rival_name)};
}

inline std::string name_online(const Peer& peer, Player player) {
    return player == peer.own() ? tr("You") : rival_blank(peer.status()).value;
}

inline std::string round_trip_text(double seconds) {
    return tr("{time} ms", {{"time", std::lround(seconds * 1000)}});
}

/// Of a countdown, or of the wait for a silent peer.
inline long whole_seconds_left(const PeerStatus& status) {
    return std::max(std::lround(std::ceil(status.seconds_left)), 1L);
}

/// Nothing, unless the other side is silent.
inline std::string silence_text(const PeerStatus& status) {
    if (status.state != PeerState::silent) return "";
    return tr("Nothing heard from {name} · {seconds} s left",
              {rival_blank(status), {"seconds", whole_seconds_left(status)}});
}

inline std::string length_of_game(const Court& court) {
    const std::optional<Target> target = target_of(court);
    return target ? tr("First to {points}", {{"points", target->points}}) : "";
}

}  // namespace pong
