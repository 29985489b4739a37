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

/// The contacts of one tick, in the order they happened. Where there are discs that is all of them, since any
/// bounce changes the total momentum. Elsewhere it is the watched ball's bounces.
std::vector<Freeze> freezes_in(const Events& events, const World& world, int watched_id);

/// The paddle whose face was hit, if one was.
const Paddle* striker_of(const World& world, const Contact& contact);

/// A racket is swept upright, but the ball bounces off its tilted face.
Vec2 normal_of(const World& world, const Contact& contact);

enum class Moment { before, after };

/// The bodies at the instant of a freeze, which lies inside the latest tick. Where there are no discs it
/// gives only the ball that bounced.
std::vector<Ball> bodies_at(const Freeze& freeze, Moment moment, const World& world, const Events& events);

}  // namespace pong
