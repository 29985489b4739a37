#pragma once

#include <fmt/format.h>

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

/// "12 ms · private"
inline std::string connection_text(const PeerStatus& status) {
    return listed({round_trip_text(status.round_trip), status.has_code ? tr("private") : tr("no code")});
}

/// Nothing, if the game has a code.
inline std::string no_code_warning(const PeerStatus& status) {
    if (status.has_code) return "";
    return tr(
        "With no code, this game is hidden from listeners, but is not safe from someone in the middle.");
}

/// Of a countdown, of the wait for a silent peer, or of the rival's pause.
inline long whole_seconds_left(const PeerStatus& status) {
    return std::max(std::lround(std::ceil(status.seconds_left)), 1L);
}

/// To fill `{time}`, as "2:05".
inline Blank time_left_blank(const PeerStatus& status) {
    const long seconds = whole_seconds_left(status);
    return {"time", fmt::format("{}:{:02}", seconds / 60, seconds % 60)};
}

/// Nothing, unless the other side is silent. The fault may be at either end.
inline std::string silence_text(const PeerStatus& status) {
    if (status.state != PeerState::silent) return "";
    const std::string held = tr("Nothing heard from {name}. The seat is held for {time}.",
                                {rival_blank(status), time_left_blank(status)});
    return status.notice.empty() ? held : held + " " + status.notice;
}

inline std::string length_of_game(const Court& court) {
    const std::optional<Target> target = target_of(court);
    return target ? tr("First to {points}", {{"points", target->points}}) : "";
}

}  // namespace pong
