#pragma once

#include "pong/physics/world.hpp"
#include "storage/toml/field.hpp"

namespace pong {

inline constexpr std::size_t most_barriers = 256;  ///< bricks and pieces included

/// What a letter of a wall's `rows` stands for, if anything.
std::optional<Barrier> brick_for(char letter, const Box& box);

/// The `hits` and `gives` of one barrier, ramp or bumper.
void read_brick(const Field& field, Barrier& barrier);

/// Adds the bricks of one [[bricks]], whose `rows` are a picture of the wall.
void read_wall_of_bricks(const Field& field, World& world);

}  // namespace pong
