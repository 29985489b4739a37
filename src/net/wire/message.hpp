#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "net/play/see_saw.hpp"
#include "net/privacy/sealed_channel.hpp"
#include "net/relay/relay_message.hpp"
#include "net/wire/handshake.hpp"

/// What two peers say under seal. docs/protocol.md tells the story.
namespace pong::wire {

inline constexpr std::size_t longest_message = longest_datagram - relay_overhead - SealedChannel::overhead;
inline constexpr std::size_t most_inputs = 120;  ///< in one report
inline constexpr std::size_t piece_bytes = 1024;
inline constexpr std::size_t most_court_bytes = std::size_t{1} << 20U;  ///< as for a court file

/// One line of at most 60 characters.
std::string clean_court_name(std::string_view name);

/// The guest's first words, which prove that it has the key.
struct Introduction {
    std::string name;
    PlayerKind kind = PlayerKind::human;
    bool wants_large_paddle = false;
    int game_speed = 100;
};

/// The host has yet to accept or decline.
struct Wait {
    std::string name;
};

struct Dismissal {
    Objection objection = Objection::closed;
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

/// What checks the link and measures it. Times are in milliseconds, and wrap.
struct Stamps {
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

enum class Farewell : std::uint8_t {
    none,
    left,
    lost,
    desync,
    plays_differently,
    bad_court,
    long_pause,
    count
};

/// All that one side has to say, from the lobby on. Each replaces the last, so none is ever sent twice.
struct Report {
    Stamps stamps;
    Farewell farewell = Farewell::none;
    bool is_pausing = false;
    bool hears_nothing = false;
    std::uint8_t count_tenths = 0;  ///< left of the countdown
    std::uint16_t ready_for = 0;    ///< the number of a game, from 1
    std::uint16_t game = 0;         ///< that `progress` is about
    Progress progress;
};

using Message = std::variant<Introduction, Wait, Dismissal, Offer, CourtPiece, CourtAck, Report>;

Bytes write_message(Message message);

/// Nothing, unless the bytes are one whole message with every value in its range.
std::optional<Message> read_message(ByteView bytes);

}  // namespace pong::wire
