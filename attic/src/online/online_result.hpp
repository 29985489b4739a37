#pragma once

#include <string>

#include "net/peer.hpp"
#include "ui/features/online/online_game.hpp"
#include "ui/play/result.hpp"

namespace pong {

/// "YOU", or the other machine's name in capitals.
std::string name_online(const Peer& peer, Player player);

/// The result of a game, and how the rematch stands. The game and the peer must outlive it.
Result online_result(const OnlineGame& game, Peer& peer, const PerPlayer<int>& wins);

}  // namespace pong
