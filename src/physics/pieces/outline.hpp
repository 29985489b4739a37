#pragma once

#include <vector>

#include "pong/physics/world.hpp"

namespace pong {

/// All that is within `radius` of a band stretched round the points.
struct Outline {
    std::vector<Vec2> points;
    double radius = 0;
};

Outline outline_of(const Box& box);

/// All the ground that a barrier ever covers, which for a mover is its whole path.
Outline outline_of(const Barrier& barrier);

/// The distance between two outlines. It is negative if they overlap.
double gap_between(const Outline& first, const Outline& second);

}  // namespace pong
