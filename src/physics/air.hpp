#pragma once

#include "physics/path.hpp"
#include "pong/physics/world.hpp"

namespace pong {

/// The constant acceleration that changes a ball's velocity over `seconds` as gravity, drag and lift would.
/// With it, flight through air is a chain of short parabolas, and the sweep needs to know nothing more.
Vec2 mean_acceleration(const World& world, const Ball& ball, double seconds);

}  // namespace pong
