#pragma once

#include "game/computer/opponent.hpp"
#include "game/computer/scripted_player.hpp"

namespace pong {

/// A player for any paddle who looks only at the balls and that paddle, and so plays online as offline.
/// On a court with slams it slams, now and then at the wrong time.
inline std::shared_ptr<InputSource> ball_watcher(const Setup& setup, Player player) {
    const auto seed = static_cast<std::uint64_t>(setup.seed);
    const Paddle& paddle = setup.court.world.paddles[player].value();
    if (is_racket(paddle)) return std::make_shared<Opponent>(PlayerKind::normal, player, seed);
    // A mirror cannot aim, so only a clumsy player ever misses its returns.
    const Habits habits{.slamming = setup.court.slam ? Slamming::timed : Slamming::none,
                        .error = std::holds_alternative<Mirror>(paddle.response) ? 4.0 : 1.0};
    return std::make_shared<ScriptedPlayer>(player, seed, habits);
}

}  // namespace pong
