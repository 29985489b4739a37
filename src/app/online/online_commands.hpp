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
    FilePath page;     ///< empty for one that is installed or built
    std::string name;  ///< empty for the setting
    bool has_no_window = false;
    ReportOptions report;

    PlayerKind who() const { return game.players[Player::one]; }
};

struct RelayOptions {
    std::string bind;
    std::uint16_t port = usual_relay_port;
    FilePath page;
    std::string public_address;  ///< of the page, ending in a slash, if a proxy stands in front
};

void run_host(const OnlineOptions& options, const WindowOptions& window);
void run_join(const OnlineOptions& options, const WindowOptions& window);
void run_relay(const RelayOptions& options);

/// Plays one match in real time, and prints its summary. Throws if the meeting ends before the match does.
/// The program is used only if it is who plays here.
void play_without_window(Peer& peer, PipePlayer& program, const OnlineOptions& options);

/// Prints a host's link, when it has one that is not the one last printed.
void print_new_link(const PeerStatus& status, std::string& printed);

}  // namespace pong
