#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "net/play/see_saw.hpp"
#include "net/privacy/secrets.hpp"
#include "storage/languages/tr.hpp"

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
    std::string version;                   ///< the program's, to name in a refusal
    RandomBits random_bits = secret_bits;  ///< for keys; only a test gives another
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

enum class Ending { none, left, peer_left, refused, no_answer, lost, desync, long_pause };

struct PeerStatus {
    PeerState state = PeerState::connecting;
    std::string rival_name;  ///< cleaned for the screen
    double round_trip = 0;   ///< seconds
    PerPlayer<bool> is_ready;
    PerPlayer<bool> is_pausing;
    double seconds_left = 0;     ///< of the countdown, the wait for a silent peer, or the rival's pause
    int games_started = 0;       ///< goes up whenever `Peer::game` is a new one
    std::optional<Setup> setup;  ///< from the lobby on
    Assists assists;
    Ending ending = Ending::none;
    std::string reason;          ///< for the ending, in English for the command line
    std::string shown_reason;    ///< and in the player's language
    std::string notice;          ///< for an open host: what became of the last caller, or of the relay
    std::string link;            ///< for an open host: what a friend opens in a browser, if a page is served
    std::string page_trouble;    ///< or why it could not be
    bool is_unreached = false;   ///< for an open host: nobody has called for long, and `notice` says why
    bool has_code = true;        ///< with none, it is hidden from listeners but not from one in the middle
    bool may_end_pause = false;  ///< the rival has paused for too long; see `Peer::end_long_pause`
    bool owes_inputs = false;    ///< the game is over here, but the rival may still lack its last inputs
    double court_share = 0;      ///< from 0 to 1: how much of the court has reached the guest

    void end(Ending how, const Message& why) {
        state = PeerState::ended;
        ending = how;
        reason = why.english;
        shown_reason = why.translated();
    }
};

}  // namespace pong
