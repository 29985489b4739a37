#pragma once

#include "game/session.hpp"

namespace pong {

/// A large paddle is an assist, and is 50% longer.
enum class PaddleSize { usual, large };

/// The world with a player's paddle at this size. Nothing if it is so already, or while a ball is in the way.
std::optional<World> with_paddle_size(const Session& session, Player player, PaddleSize size);

}  // namespace pong
