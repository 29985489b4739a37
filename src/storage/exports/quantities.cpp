#include "storage/exports/quantities.hpp"

#include "storage/languages/tr.hpp"

namespace pong {

Vec2 momentum_of(const World& world, const Ball& body) {
    return body.velocity * mass_of(world, body);
}

/// A hollow ball's moment of inertia is 2/3·m·r².
double kinetic_energy_of(const World& world, const Ball& body) {
    const double rim_speed = body.spin * radius_of(world, body);
    return mass_of(world, body) * (dot(body.velocity, body.velocity) / 2 + rim_speed * rim_speed / 3);
}

double potential_energy_of(const World& world, const Ball& body) {
    return mass_of(world, body) * world.gravity * (body.position.y - radius_of(world, body));
}

Symbols symbols_of(const Court& court) {
    const auto& [length, mass] = court.units;
    if (length.empty()) return {.mass = mass};
    Symbols symbols{length, length + "/s", length + "/s²", mass};
    const bool is_si = length == "m" && mass == "kg";
    if (!mass.empty()) {
        symbols.momentum = mass + "·" + symbols.speed;
        symbols.impulse = is_si ? "N·s" : symbols.momentum;
        symbols.energy = is_si ? "J" : mass + "·" + length + "²/s²";
    }
    if (!court.world.collisions) symbols.energy = length == "m" ? "J/kg" : length + "²/s²";
    return symbols;
}

std::string_view name_of(Surface surface) {
    switch (surface) {
        case Surface::left: return to_tr("left wall");
        case Surface::right: return to_tr("right wall");
        case Surface::bottom: return to_tr("floor");
        case Surface::top: return to_tr("ceiling");
        case Surface::barrier: return to_tr("barrier");
        case Surface::paddle1: return to_tr("paddle 1");
        case Surface::paddle2: return to_tr("paddle 2");
        case Surface::table: return to_tr("table");
        case Surface::net: return to_tr("net");
        case Surface::ball: return to_tr("disc");
        case Surface::ramp: return to_tr("ramp");
        case Surface::bumper: return to_tr("bumper");
        case Surface::portal: return to_tr("portal");
    }
    return "";
}

std::string name_of(const Ball& body) {
    return body.id < 26 ? std::string(1, static_cast<char>('A' + body.id)) : std::to_string(body.id + 1);
}

}  // namespace pong
