#pragma once

#include <string>

#include "net/network.hpp"
#include "net/play/see_saw.hpp"

namespace pong {

/// What both a host and a guest bring.
struct PeerOptions {
    std::string name;                                                             ///< shown to the other side
    PlayerKind kind = PlayerKind::human;                                          ///< who plays here
    std::function<std::shared_ptr<InputSource>(const Setup&, Player)> make_seat;  ///< called for each game
    bool wants_large_paddle = false;
    int game_speed = 100;  ///< percent; the slower of the two wishes is proposed
    std::string code;      ///< as `clean_code` gives it; a guest with none asks to be accepted
    std::string address;   ///< "host[:port]" as typed: of the host, or of the relay; empty for a plain host
    bool uses_relay = false;
    std::string version;                         ///< the program's, to name in a refusal
    std::function<std::uint64_t()> random_bits;  ///< for tokens, and so not to be guessed
};

enum class PeerState {
    connecting,  ///< looking up or calling the host or the relay
    open,        ///< a host, waiting for a guest
    asking,      ///< a guest with no code waits for the host's answer; on both sides
    lobby,       ///< both know the court and the assists, and are getting ready
    countdown,
    playing,
    paused,
    silent,  ///< nothing has been heard from the other side of late
    over,    ///< the game has reached its end; when both are ready again, a rematch starts
    ended,   ///< for good; see `ending`
};

enum class Ending { none, left, peer_left, refused, no_answer, lost, desync };

struct PeerStatus {
    PeerState state = PeerState::connecting;
    std::string rival_name;  ///< cleaned for the screen
    double round_trip = 0;   ///< seconds
    PerPlayer<bool> is_ready;
    PerPlayer<bool> is_pausing;
    double seconds_left = 0;     ///< of the countdown, or of the patience with a silent peer
    int games_started = 0;       ///< goes up whenever `Peer::game` is a new one
    std::optional<Setup> setup;  ///< from the lobby on
    Assists assists;
    Ending ending = Ending::none;
    std::string reason;  ///< for the ending, in words for the player
};

/// One end of a meeting between two players, from the first call to the last rematch. The host is player 1.
/// Times are in seconds, on any steady clock.
class Peer {
public:
    /// Hosts games on this court, which must have two paddles, from this seed on.
    Peer(std::shared_ptr<Network> network, PeerOptions options, const Court& court, std::int64_t seed);

    /// Joins a host.
    Peer(std::shared_ptr<Network> network, PeerOptions options);

    /// Call on every frame: it receives, plays the ticks that are due, and sends.
    void update(double now, const TickViewer& view = {});

    const PeerStatus& status() const;
    Player own() const;

    /// The present or the last game, if one has started. It is kept after the ending, for its replay.
    const SeeSaw* game() const;

    /// The host's answer to a guest who is `asking`.
    void accept();
    void decline();

    void get_ready();

    /// Play goes on, after a count, once neither side is pausing.
    void set_pausing(bool is_pausing);

    /// Tells the other side at once.
    void leave();
};

}  // namespace pong
