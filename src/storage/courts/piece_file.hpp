#pragma once

#include <algorithm>
#include <array>

#include "pong/physics/world.hpp"
#include "storage/toml/field.hpp"

namespace pong {

/// Makes the barrier a mover, if its table has `moves_to` and `period`.
void read_track(const Field& table, const World& world, Barrier& barrier);

constexpr double usual_ramp_thickness(Vec2 court_size) {
    return std::min(court_size.x, court_size.y) * 14 / 600;
}

Barrier read_ramp(const Field& table, const World& world);
Barrier read_bumper(const Field& table, const World& world);

/// Its two boxes.
std::array<Barrier, 2> read_portal(const Field& table, const World& world);

}  // namespace pong
