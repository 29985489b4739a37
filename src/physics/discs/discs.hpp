#pragma once

#include <vector>

#include "pong/physics/step.hpp"

namespace pong {

/// Moves the balls of a world with `collisions` on by a tick. It takes the earliest contact of any of them,
/// with a surface or with each other, and then the next.
void move_with_discs(World& world, std::vector<Contact>& contacts);

}  // namespace pong
