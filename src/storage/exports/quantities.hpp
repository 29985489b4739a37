#pragma once

#include <string>
#include <string_view>

#include "pong/game/court.hpp"

// What is measured of a body, and the names and units that go with it. The lab's screen and the CSV files
// both take them from here, so they cannot disagree.
namespace pong {

Vec2 momentum_of(const World& world, const Ball& body);

/// Of moving and of turning. Where there are no discs the mass is 1, so this is per unit mass.
double kinetic_energy_of(const World& world, const Ball& body);

/// It is zero for a body that lies on the floor.
double potential_energy_of(const World& world, const Ball& body);

/// The symbol of each quantity on a court. It is empty if the court does not name the units that it needs.
struct Symbols {
    std::string length;
    std::string speed;
    std::string gravity;
    std::string mass;
    std::string momentum;
    std::string impulse;
    std::string energy;  ///< per unit mass on a court with no discs, where a ball has no mass
};

Symbols symbols_of(const Court& court);

/// "ceiling", "paddle 1".
std::string_view name_of(Surface surface);

/// "A", "B" and so on, and a number once the letters run out.
std::string name_of(const Ball& body);

}  // namespace pong
