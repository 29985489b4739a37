#pragma once

#include <algorithm>

#include "pong/game/match.hpp"

// On a court with discs, `World::balls` has the discs first and any plain balls after them.
namespace pong {

inline bool has_plain_ball(const World& world) {
    return !std::ranges::all_of(world.balls, is_disc);
}

/// The one to keep an eye on: the first plain ball, or else the first disc. The world must have a ball.
inline const Ball& main_ball(const World& world) {
    const auto plain = std::ranges::find_if_not(world.balls, is_disc);
    return plain != world.balls.end() ? *plain : world.balls.front();
}

/// A collision is reported for each of its two bodies. This picks out the second report.
constexpr bool is_echo(const Contact& contact) {
    return contact.other && *contact.other < contact.before.id;
}

}  // namespace pong
