#pragma once

#include <optional>
#include <span>

#include "pong/game/match.hpp"
#include "storage/exports/quantities.hpp"

// How the lab finds and rearranges balls and discs.
namespace pong {

struct Totals {
    Vec2 momentum;
    double kinetic = 0;
    double potential = 0;
};

Totals totals_of(const World& world, std::span<const Ball> bodies);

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
