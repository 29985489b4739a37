#include "ui/features/editor/brush.hpp"

#include <map>
#include <utility>

#include "storage/courts/brick_file.hpp"
#include "storage/text.hpp"
#include "ui/features/editor/pieces.hpp"

namespace pong::editor {
namespace {

/// A wall on a grid with no end. Columns count to the right and rows downward, from its first cell.
struct Wall {
    using Cell = std::pair<int, int>;

    explicit Wall(const Tree& table) : size(table["size"].pair()) {
        const double gap = table["gap"].number;
        pitch = {std::max(size.x + gap, 0.001), -std::max(size.y + gap, 0.001)};
        const std::vector<Tree>& rows = table["rows"].parts;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string& text = rows[row].text;
            for (std::size_t column = 0; column < text.size(); ++column) {
                if (text[column] != no_brick && text[column] != ' ')
                    letters[{static_cast<int>(column), static_cast<int>(row)}] = text[column];
            }
        }
        if (!rows.empty())
            last = {static_cast<int>(rows[0].text.size()) - 1, static_cast<int>(rows.size()) - 1};
        first = table["position"].pair() - centre(last) / 2;
    }

    Vec2 centre(Cell cell) const { return first + Vec2{pitch.x * cell.first, pitch.y * cell.second}; }

    Cell cell(Vec2 at) const {
        const auto steps = [&](Axis axis) {
            return static_cast<int>(std::clamp(std::round((at - first)[axis] / pitch[axis]), -1e6, 1e6));
        };
        return {steps(Axis::x), steps(Axis::y)};
    }

    bool reaches(Vec2 at) const {
        const auto [column, row] = cell(at);
        return column >= -1 && row >= -1 && column <= last.first + 1 && row <= last.second + 1;
    }

    /// With no empty rows or columns round it, or nothing if it has no brick.
    Tree written_into(Tree table) const {
        if (letters.empty()) return {};
        Cell low = letters.begin()->first;
        Cell high = letters.rbegin()->first;
        for (const auto& [place, letter] : letters) {
            low.second = std::min(low.second, place.second);
            high.second = std::max(high.second, place.second);
        }
        Tree rows{Tree::Kind::list};
        for (int row = low.second; row <= high.second; ++row) {
            std::string text;
            for (int column = low.first; column <= high.first; ++column)
                text += letters.contains({column, row}) ? letters.at({column, row}) : no_brick;
            rows.parts.push_back(Tree::of(text));
        }
        table.set("position", Tree::of(snapped((centre(low) + centre(high)) / 2, finest)));
        table.set("rows", rows);
        return table;
    }

    Vec2 size;
    Vec2 pitch;
    Vec2 first;
    Cell last;
    std::map<Cell, char> letters;
};

/// The wall that has a brick there, or else one that is near, or else the place for a new one.
PieceId wall_for(const Tree& file, Vec2 at) {
    const std::vector<Tree>& walls = file["bricks"].parts;
    PieceId nearest{Kind::bricks, walls.size()};
    for (std::size_t index = 0; index < walls.size(); ++index) {
        const Wall wall(walls[index]);
        if (wall.letters.contains(wall.cell(at))) return {Kind::bricks, index};
        if (wall.reaches(at)) nearest.index = std::min(nearest.index, index);
    }
    return nearest;
}

/// New walls share one grid about the court's middle, with their bricks facing the first paddle.
Tree wall_or_new(const Tree& file, PieceId id, double grid) {
    if (const Tree& wall = piece_in(file, id)) return wall;
    const std::string side = ascii_lower_case(file["paddle1.side"].text);
    const Vec2 cell = side == "top" || side == "bottom" ? Vec2{3, 1.5} : Vec2{1.5, 3};
    Tree wall;
    wall.set("position", Tree::of(file["size"].pair() / 2));
    wall.set("size", Tree::of(snapped((cell - Vec2{0.2, 0.2}) * grid, grid / 10)));
    wall.set("gap", Tree::of(snapped(0.2 * grid, grid / 10)));
    return wall;
}

/// Walls of the same bricks on the same grid become one where they meet. Gives those taken in, the last
/// first.
std::vector<PieceId> take_in_neighbours(Wall& wall, const Tree& table, const Tree& file, Vec2 at) {
    std::vector<PieceId> taken;
    const std::vector<Tree>& tables = file["bricks"].parts;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const Wall other(tables[index]);
        const bool is_in_line = length(wall.centre(wall.cell(other.first)) - other.first) < 1e-5;
        if (tables[index] == table || !other.reaches(at) || !is_in_line || other.size != wall.size ||
            other.pitch != wall.pitch || tables[index]["colour"] != table["colour"])
            continue;
        for (const auto& [cell, letter] : other.letters)
            wall.letters.emplace(wall.cell(other.centre(cell)), letter);
        taken.insert(taken.begin(), {Kind::bricks, index});
    }
    return taken;
}

}  // namespace

char brick_at(const Tree& file, Vec2 at) {
    const Wall wall(piece_in(file, wall_for(file, at)));
    const auto found = wall.letters.find(wall.cell(at));
    return found == wall.letters.end() ? no_brick : found->second;
}

Box cell_at(const Tree& file, Vec2 at, double grid) {
    const Wall wall(wall_or_new(file, wall_for(file, at), grid));
    return box_around(wall.centre(wall.cell(at)), wall.size);
}

void paint_brick(Tree& file, Vec2 at, char letter, double grid) {
    if (brick_at(file, at) == letter) return;
    const PieceId id = wall_for(file, at);
    const Tree table = wall_or_new(file, id, grid);
    Wall wall(table);
    if (letter == no_brick) {
        wall.letters.erase(wall.cell(at));
        return put_piece(file, id, wall.written_into(table));
    }
    if (!contains(grown({{}, file["size"].pair()}, -grid / 10), wall.centre(wall.cell(at)))) return;
    wall.letters[wall.cell(at)] = letter;
    const std::vector<PieceId> taken = take_in_neighbours(wall, table, file, at);
    put_piece(file, id, wall.written_into(table));
    for (const PieceId other : taken) put_piece(file, other, {});
}

void mirror_bricks(Tree& file, const Tree& wall, double grid) {
    const Wall cells(wall);
    for (const auto& [cell, letter] : cells.letters) {
        const Vec2 opposite = mirrored(file, cells.centre(cell));
        if (brick_at(file, opposite) == no_brick) paint_brick(file, opposite, letter, grid);
    }
}

std::vector<Barrier> bricks_of(const Tree& wall) {
    const Wall cells(wall);
    std::vector<Barrier> bricks;
    bricks.reserve(cells.letters.size());
    for (const auto& [cell, letter] : cells.letters) {
        const Box box = box_around(cells.centre(cell), cells.size);
        bricks.push_back(brick_for(letter, box).value_or(Barrier{box}));
    }
    return bricks;
}

Vec2 extent_of(const Tree& piece) {
    const Wall wall(piece);
    return wall.size + box_between(wall.first, wall.centre(wall.last)).size();
}

Tree with_rows_turned(Tree wall) {
    Wall cells(wall);
    const Tree position = wall["position"];
    for (const auto& [cell, letter] : std::exchange(cells.letters, {}))
        cells.letters[{cell.second, -cell.first}] = letter;
    wall = cells.written_into(std::move(wall));
    if (wall) wall.set("position", position);
    return wall;
}

}  // namespace pong::editor
