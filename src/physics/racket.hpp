#pragma once

#include "pong/physics/world.hpp"

namespace pong {

/// A bounce off rubber that is tilted and moving.
void respond(const Racket& racket, const Paddle& paddle, Ball& ball, double radius);

/// The racket's half of the court, above any table.
Box racket_room(const World& world, const Paddle& racket);

}  // namespace pong
