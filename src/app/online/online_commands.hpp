#pragma once

#include <cstdint>
#include <string>

#include "app/commands.hpp"
#include "app/pipe_player.hpp"
#include "net/datagram.hpp"
#include "net/invitation.hpp"
#include "net/peer.hpp"

namespace pong {

struct OnlineOptions {
    GameOptions game;       ///< the first player is whoever plays here
    Invitation invitation;  ///< the code, and the address of the host or the relay, as far as they were given
    std::string bind;       ///< empty for every local address
    std::uint16_t port = usual_game_port;
    bool has_no_window = false;
    ReportOptions report;

    PlayerKind who() const { return game.players[Player::one]; }
};

void run_host(const OnlineOptions& options, const WindowOptions& window);
void run_join(const OnlineOptions& options, const WindowOptions& window);
void run_relay(const std::string& bind, std::uint16_t port);

/// Plays one match in real time, and prints its summary. Throws if the meeting ends before the match does.
/// The program is used only if it is who plays here.
void play_without_window(Peer& peer, PipePlayer& program, const OnlineOptions& options);

}  // namespace pong
