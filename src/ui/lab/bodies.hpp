#pragma once

#include <optional>
#include <span>

#include "pong/game/match.hpp"

// What the lab measures of balls and discs, and how it rearranges them.
namespace pong {

Vec2 momentum_of(const World& world, const Ball& body);

/// Of moving and of turning. Where there are no discs the mass is 1, so this is per unit mass.
double kinetic_energy_of(const World& world, const Ball& body);

/// It is zero for a body that lies on the floor.
double potential_energy_of(const World& world, const Ball& body);

/// There must be at least one body.
Vec2 centre_of_mass(const World& world, std::span<const Ball> bodies);

/// The speed that sets the scale of a court's arrows and sliders.
double usual_speed(const Court& court);

/// Null if it is not among them.
const Ball* find_body(std::span<const Ball> bodies, int id);

/// Whether a body would be inside the court, and overlap nothing that it can hit.
bool has_room(const World& world, const Ball& body);

/// Whether gravity, an elasticity or a disc's mass is no longer what the court says.
bool has_other_settings(const Court& court, const World& world);

/// The world with one ball changed.
World with_ball(const World& world, const Ball& ball);

/// A disc at rest, the size of the court's first, in the open place nearest to the middle. There is none if
/// the court is full, or is not one with discs.
std::optional<Ball> new_disc(const Court& court, const World& world, int id);

}  // namespace pong
