#pragma once

#include "pong/game/court.hpp"
#include "storage/toml/field.hpp"

namespace pong {

inline constexpr Range mass_range{1e-6, 1e9};

/// What is left of `room` when a paddle stops as far short of a wall as the largest disc needs, so that it
/// cannot pinch it.
Box room_among_discs(const Court& court, Player player, Box room);

/// Adds each [[disc]] and the [collisions] to a court whose world, balls and rules have been read.
void read_discs(const Field& file, Court& court);

}  // namespace pong
