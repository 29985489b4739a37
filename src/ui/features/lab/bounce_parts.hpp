#pragma once

#include "pong/physics/step.hpp"

// One bounce taken apart, for a surface that may slant, move or kick.
namespace pong {

/// Degrees between a velocity's line and the normal of a surface.
double angle_to_normal(Vec2 normal, Vec2 velocity);

/// Whether the normal lies between the axes. A square ball's hit on a corner does not count: it flips both.
bool is_slanted(const Contact& contact);

/// The unit vector along a slanted surface that points to the right.
Vec2 way_along(const Contact& contact);

/// Where a bounce's change in kinetic energy comes from: after = before + work + kick - lost.
struct EnergyAccount {
    double before = 0;
    double after = 0;
    double work = 0;        ///< by a mover: its velocity times the impulse
    double kick = 0;        ///< by a bumper, in the bumper's own frame
    double lost = 0;        ///< the same in every frame
    double kick_speed = 0;  ///< as much of the kick as the top speed allowed
};

/// For a bounce off a barrier of any kind.
EnergyAccount account_for(const World& world, const Contact& contact);

/// The last entry that is not zero takes up the rounding of the others' figures, unless it is too small to.
EnergyAccount adding_up_as_shown(EnergyAccount account);

}  // namespace pong
