#pragma once

#include "game/computer/tactics.hpp"

namespace pong {

/// Nobody can set a racket's angle with four keys, so the game does that much, before the step.
/// A racket that is about to meet the ball is tilted towards a shot that lands, and twisted off that angle
/// if the ball is off its centre. The contact itself is left to the physics.
void tilt_racket(World& world, Player player, Random& random);

/// How the computer plays with a racket.
const Tactics& racket_tactics();

}  // namespace pong
