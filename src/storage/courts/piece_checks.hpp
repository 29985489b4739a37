#pragma once

#include <span>
#include <string>

#include "pong/game/court.hpp"
#include "storage/toml/field.hpp"

namespace pong {

/// Refuses a piece that could pinch a ball or put one inside something. `tables` are where the world's
/// barriers were read from.
void check_pieces(const Court& court, std::span<const Field> tables);

/// What is in the way of a ball that does not fit here, such as "the ramp at [570, 160]".
std::string obstacle_at(const World& world, Vec2 position, double radius);

}  // namespace pong
