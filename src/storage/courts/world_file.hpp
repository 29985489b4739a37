#pragma once

#include "pong/game/court.hpp"
#include "storage/toml/field.hpp"

namespace pong {

inline constexpr Range length_range{0.001, largest_quantity};
inline constexpr Range size_or_zero_range{0, largest_quantity};
inline constexpr Range signed_range{-largest_quantity, largest_quantity};
inline constexpr Range share_range{0, 1};
inline constexpr EnumArray<Side, std::string_view, 4> side_names{{"left", "right", "bottom", "top"}};

/// A table's `restitution`, or its `elasticity`, which is what the screen calls the same thing.
Field restitution_in(const Field& table);

/// A point within the court.
Vec2 read_place(const Field& field, const World& world);

struct WorldFile {
    World world;
    std::vector<Field> barrier_tables;  ///< where each of its barriers was read from
};

/// The solid part of a court file: its size, edges, barriers and paddles, with no ball yet.
WorldFile read_world(const Field& file, double serve_speed);

}  // namespace pong
