#pragma once

#include "pong/physics/world.hpp"

namespace pong {

/// Counts a bounce against a barrier, if it is a brick.
inline void take_hit(World& world, std::size_t barrier) {
    if (world.barriers[barrier].hits == 0) return;
    world.damage.resize(world.barriers.size());
    ++world.damage[barrier];
}

}  // namespace pong
