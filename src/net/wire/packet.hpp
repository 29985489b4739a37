#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "net/datagram.hpp"
#include "net/play/see_saw.hpp"
#include "net/relay/relay_message.hpp"

/// What two peers say to each other. docs/protocol.md tells the story.
namespace pong::wire {

/// Goes up with any change to the packets. The start of a `Hello`, and all of a `Refusal`, never change.
inline constexpr std::uint16_t protocol_number = 1;

inline constexpr std::size_t longest_packet = longest_datagram - relay_overhead;
inline constexpr std::size_t most_inputs = 120;  ///< in one report
inline constexpr std::size_t piece_bytes = 1024;
inline constexpr std::size_t most_court_bytes = std::size_t{1} << 20U;  ///< as for a court file

/// Short, valid UTF-8 and free of control characters. `read_packet` does this to every name and version.
std::string clean_name(std::string_view name);
std::string clean_court_name(std::string_view name);

struct Build {
    std::uint16_t protocol = protocol_number;
    std::string version;
};

/// A guest calls, again and again until it has an `Offer` or a `Refusal`.
struct Hello {
    Build build;  ///< if its protocol is not ours, the rest is not read
    std::uint64_t cookie = 0;
    std::string code;
    std::string name;
    PlayerKind kind = PlayerKind::human;
    bool wants_large_paddle = false;
    int game_speed = 100;
};

/// The host wants this back, as proof that the guest is at the address that it calls from.
struct Challenge {
    std::uint64_t cookie = 0;
};

/// The host has yet to accept or decline.
struct Wait {
    std::string name;
};

enum class Objection : std::uint8_t {
    protocol,
    wrong_code,
    too_many_tries,
    declined,
    seat_taken,
    closed,
    count
};

struct Refusal {
    Objection objection = Objection::protocol;
    Build build;
};

/// The guest has the seat, on these terms.
struct Offer {
    Build build;
    std::string name;
    std::string court_name;
    std::uint32_t court_bytes = 0;
    std::uint64_t trial_hash = 0;
    std::int64_t seed = 0;
    PerPlayer<PlayerKind> players;
    Assists assists;
};

struct CourtPiece {
    std::uint16_t index = 0;
    Bytes bytes;
};

struct CourtAck {
    std::uint16_t first_missing = 0;
    std::uint64_t held = 0;  ///< a bit for each piece from that one on
};

/// What keeps the link in order and measures it. Times are in milliseconds, and wrap.
struct Stamps {
    std::uint32_t sequence = 0;
    std::uint32_t challenge = 0;  ///< drawn afresh whenever the other side's address changes
    std::uint32_t response = 0;   ///< the latest challenge heard
    std::uint16_t time = 0;
    std::uint16_t echo = 0;  ///< the latest time heard, plus the time since
};

/// One side's view of a game.
struct Progress {
    Tick inputs_received = 0;
    Tick hashed_tick = 0;  ///< 0 for none
    std::uint32_t hash = 0;
    Tick first_input = 0;
    std::vector<Input> inputs;  ///< all that are not acknowledged, up to `most_inputs`
};

enum class Farewell : std::uint8_t { none, left, lost, desync, plays_differently, bad_court, count };

/// All that one side has to say, from the lobby on. Each replaces the last, so none is ever sent twice.
struct Report {
    Stamps stamps;
    Player sender = Player::one;
    Farewell farewell = Farewell::none;
    bool is_pausing = false;
    bool hears_nothing = false;
    std::uint8_t count_tenths = 0;  ///< left of the countdown
    std::uint16_t ready_for = 0;    ///< the number of a game, from 1
    std::uint16_t game = 0;         ///< that `progress` is about
    Progress progress;
};

using Message = std::variant<Hello, Challenge, Wait, Refusal, Offer, CourtPiece, CourtAck, Report>;

struct Packet {
    std::uint64_t token = 0;  ///< drawn by the guest, and known only to the two of them
    Message message;
};

Bytes write_packet(Packet packet);

/// Nothing, unless the bytes are one whole packet with every value in its range.
std::optional<Packet> read_packet(std::span<const std::uint8_t> bytes);

}  // namespace pong::wire
