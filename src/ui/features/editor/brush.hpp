#pragma once

#include "pong/physics/world.hpp"
#include "storage/toml/tree.hpp"

// Walls of bricks, which are painted a cell at a time. A cell holds a letter of the wall's `rows`.
namespace pong::editor {

inline constexpr char no_brick = '.';

char brick_at(const Tree& file, Vec2 at);

/// Where a brick that is painted here would be.
Box cell_at(const Tree& file, Vec2 at, double grid);

/// A brick joins the wall beside it or starts one, and a wall goes with its last brick.
void paint_brick(Tree& file, Vec2 at, char letter, double grid);

/// Paints a twin for each of the wall's bricks that has none.
void mirror_bricks(Tree& file, const Tree& wall, double grid);

std::vector<Barrier> bricks_of(const Tree& wall);

/// The size of a whole wall, or of any other piece that has one.
Vec2 extent_of(const Tree& piece);

Tree with_rows_turned(Tree wall);

}  // namespace pong::editor
