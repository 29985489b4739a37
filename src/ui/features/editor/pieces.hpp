#pragma once

#include <optional>

#include "game/enum_table.hpp"
#include "pong/physics/world.hpp"
#include "storage/toml/tree.hpp"

// The pieces of a court file, as things to place and move. A piece is its own table of keys. None of this
// asks whether the file would load.
namespace pong::editor {

enum class Kind { block, bricks, ramp, bumper, portal, disc, count };

inline constexpr EnumTable<Kind, std::string_view> kind_keys{
    {"barrier", "bricks", "ramp", "bumper", "portal", "disc"}};

inline constexpr double finest = 1e-6;  ///< step of a number in the file

struct PieceId {
    Kind kind = Kind::block;
    std::size_t index = 0;

    bool operator==(const PieceId&) const = default;
};

/// Back to front.
std::vector<PieceId> pieces_in(const Tree& file);
const Tree& piece_in(const Tree& file, PieceId id);

/// Puts the piece there, or at the end of its kind if there is no such place. Nothing takes it out.
void put_piece(Tree& file, PieceId id, Tree piece);

/// The same, and the piece's twin in the other half follows. Gives where the piece then is.
PieceId put_with_twin(Tree& file, PieceId id, const Tree& piece);

/// The one that runs from player to player. For one player the halves lie to either side.
Axis mirror_axis(const Tree& file);

/// Paddles keep their distance from the nearer edge. In the mirror, all else keeps its distance from the
/// middle.
void follow_new_size(Tree& file, Vec2 old_size, bool is_mirrored);

/// Its twin in the other half of the court.
Tree mirrored(const Tree& file, Tree piece);
Vec2 mirrored(const Tree& file, Vec2 point);

/// A round number near a thirtieth of the court's shorter side.
double grid_of(const Tree& file);

/// To the nearest step, with no stray digits for the file.
double snapped(double value, double step);
Vec2 snapped(Vec2 point, double step);

Tree new_piece(const Tree& file, Kind kind, Vec2 at, double grid);
Vec2 centre_of(const Tree& piece);

/// Clear of the piece, and towards the middle of the court.
Tree copy_beside(const Tree& file, const Tree& piece, double grid);

/// A ramp turns by 15 degrees, and anything else by a right angle.
Tree turned(Tree piece, double grid);

/// What it looks like. A disc is given as a bumper.
std::vector<Barrier> shapes_of(const Tree& file, PieceId id);

/// A point by which a piece is dragged.
struct Handle {
    std::string_view key;  ///< that it changes; with none it moves the whole piece
    Vec2 at;
};

/// The first is its centre.
std::vector<Handle> handles_of(const Tree& piece);
Tree dragged(Tree piece, std::string_view key, Vec2 to, double step);

}  // namespace pong::editor
