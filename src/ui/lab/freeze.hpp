#pragma once

#include <optional>
#include <vector>

#include "pong/game/match.hpp"

namespace pong {

/// A contact that the lab stops at.
struct Freeze {
    Contact contact;
    std::optional<Contact> partner;  ///< the other body's side of a collision
};

/// The watched body's bounces in one tick, and every collision between two bodies, in the order they
/// happened.
std::vector<Freeze> freezes_in(const Events& events, int watched_id);

enum class Moment { before, after };

/// The bodies at the instant of a freeze, which lies inside the latest tick. Where there are no discs it
/// gives only the ball that bounced.
std::vector<Ball> bodies_at(const Freeze& freeze, Moment moment, const World& world, const Events& events);

}  // namespace pong
