#pragma once

#include "physics/path.hpp"
#include "pong/physics/world.hpp"

// What happens between two round bodies.
namespace pong {

/// How one ball stands to another.
struct Approach {
    Vec2 normal;       ///< the unit vector from the first centre to the second
    double gap = 0;    ///< between their rims
    double speed = 0;  ///< at which the gap is closing
};

/// Plain balls pass through each other, even on a court with discs.
constexpr bool can_collide(const Ball& first, const Ball& second) {
    return is_disc(first) || is_disc(second);
}

Approach approach_of(const World& world, const Ball& first, const Ball& second);

/// When a point on `path` next comes within `distance` of the origin, or `never` if that is after `horizon`.
/// With one disc's path as seen from another, and the sum of their radii, that is when they meet.
double meeting_time(const Path& path, double distance, double horizon);

/// The collision. Equal and opposite impulses along `normal` keep the momentum, and add `gain` to the speed
/// at which the two are parting. For a restitution of e, that is 1 + e times the speed at which they closed.
void push_apart(const World& world, Ball& first, Ball& second, Vec2 normal, double gain);

}  // namespace pong
