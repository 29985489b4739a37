#include "ui/features/editor/pieces.hpp"

#include "physics/pieces/piece.hpp"
#include "storage/courts/brick_file.hpp"
#include "storage/courts/piece_file.hpp"
#include "storage/text.hpp"
#include "ui/features/editor/brush.hpp"

namespace pong::editor {
namespace {

constexpr std::array place_keys{"position", "from", "to", "exit", "moves_to"};
constexpr double arrow_seconds = 0.25;  // a disc's arrow ends where it will be this much later

Tree place_at(Vec2 point) {
    return Tree::of(snapped(point, finest));
}

Tree shifted(Tree piece, Vec2 by) {
    for (const char* key : place_keys) {
        if (piece[key]) piece.set(key, place_at(piece[key].pair() + by));
    }
    return piece;
}

/// Whichever way round its ends are given.
bool is_same_piece(const Tree& first, Tree second) {
    if (first == second) return true;
    const auto [one, another] = second["exit"] ? std::pair{"position", "exit"} : std::pair{"from", "to"};
    const Tree end = second[one];
    second.set(one, second[another]);
    second.set(another, end);
    return first == second;
}

Barrier solid_shape(const Tree& file, PieceId id) {
    const Tree& piece = piece_in(file, id);
    const Vec2 centre = centre_of(piece);
    const Box box = box_around(centre, piece["size"].pair());
    Piece shape{centre, centre, piece["radius"].number, piece["kick"].number};
    if (id.kind == Kind::block) shape = {box.low, box.high};
    if (id.kind == Kind::ramp)
        shape = {piece["from"].pair(), piece["to"].pair(),
                 piece["thickness"].number_or(usual_ramp_thickness(file["size"].pair())) / 2};
    if (piece["moves_to"]) {
        shape.travel = piece["moves_to"].pair() - centre;
        shape.period = 1;
    }
    const Surface rounded = id.kind == Kind::ramp ? Surface::ramp : Surface::bumper;
    Barrier barrier = as_barrier(id.kind == Kind::block ? Surface::barrier : rounded, shape);
    if (id.kind == Kind::block && !piece["moves_to"]) barrier.piece.reset();
    barrier.hits = static_cast<int>(std::clamp(piece["hits"].number, 0.0, 99.0));
    if (const std::string& prize = piece["gives"].text; !prize.empty())
        barrier.gives = brick_for(prize.front(), box).value_or(Barrier{}).gives;
    return barrier;
}

}  // namespace

std::vector<PieceId> pieces_in(const Tree& file) {
    std::vector<PieceId> ids;
    for (std::size_t place = 0; place < count_of<Kind>; ++place) {
        const Tree& list = file[kind_keys.values[place]];
        for (std::size_t index = 0; list.kind == Tree::Kind::list && index < list.parts.size(); ++index)
            ids.push_back({static_cast<Kind>(place), index});
    }
    return ids;
}

const Tree& piece_in(const Tree& file, PieceId id) {
    static const Tree nothing;
    const std::vector<Tree>& list = file[kind_keys[id.kind]].parts;
    return id.index < list.size() ? list[id.index] : nothing;
}

void put_piece(Tree& file, PieceId id, Tree piece) {
    Tree list{.kind = Tree::Kind::list, .parts = file[kind_keys[id.kind]].parts};
    (id.index < list.parts.size() ? list.parts[id.index] : list.parts.emplace_back()) = std::move(piece);
    std::erase(list.parts, Tree{});
    file.set(kind_keys[id.kind], list.parts.empty() ? Tree{} : std::move(list));
}

PieceId put_with_twin(Tree& file, PieceId id, const Tree& piece) {
    const Tree old_twin = mirrored(file, piece_in(file, id));
    Tree new_twin = mirrored(file, piece);
    if (is_same_piece(piece, new_twin)) new_twin = {};

    const std::size_t count = file[kind_keys[id.kind]].parts.size();
    PieceId twin{id.kind, count + 1};
    for (std::size_t index = 0; index < count; ++index) {
        if (index != id.index && is_same_piece(piece_in(file, {id.kind, index}), old_twin))
            twin.index = index;
    }
    // The later one first, since taking one out moves those after it.
    const bool is_twin_later = twin.index > id.index && twin.index < count;
    if (is_twin_later) put_piece(file, twin, new_twin);
    put_piece(file, id, piece);
    if (!is_twin_later) put_piece(file, twin, new_twin);
    if (!new_twin && twin.index < id.index) --id.index;
    return id;
}

Axis mirror_axis(const Tree& file) {
    const std::string side = ascii_lower_case(file["paddle1.side"].text);
    return (side == "top" || side == "bottom") == static_cast<bool>(file["paddle2"]) ? Axis::y : Axis::x;
}

void follow_new_size(Tree& file, Vec2 old_size, bool is_mirrored) {
    const Vec2 growth = file["size"].pair() - old_size;
    for (const char* key : {"paddle1.position", "paddle2.position"}) {
        Vec2 place = file[key].pair();
        for (const Axis axis : both_axes)
            place[axis] += growth[axis] * (2 * place[axis] < old_size[axis]   ? 0
                                           : 2 * place[axis] > old_size[axis] ? 1
                                                                              : 0.5);
        if (file[key]) file.set(key, place_at(place));
    }
    if (!is_mirrored) return;
    const Vec2 by = on_axis(mirror_axis(file), growth[mirror_axis(file)] / 2);
    for (const PieceId id : pieces_in(file)) put_piece(file, id, shifted(piece_in(file, id), by));
    file.set("ball", shifted(file["ball"], by));
}

Vec2 mirrored(const Tree& file, Vec2 point) {
    const Axis axis = mirror_axis(file);
    point[axis] = file["size"].pair()[axis] - point[axis];
    return point;
}

Tree mirrored(const Tree& file, Tree piece) {
    for (const char* key : place_keys) {
        if (piece[key]) piece.set(key, place_at(mirrored(file, piece[key].pair())));
    }
    const Axis axis = mirror_axis(file);
    if (Vec2 velocity = piece["velocity"].pair(); velocity[axis] != 0) {
        velocity[axis] = -velocity[axis];
        piece.set("velocity", Tree::of(velocity));
    }
    Tree rows = piece["rows"];
    if (axis == Axis::y) std::ranges::reverse(rows.parts);
    for (Tree& row : rows.parts) {
        if (axis == Axis::x) std::ranges::reverse(row.text);
    }
    piece.set("rows", rows);
    return piece;
}

double grid_of(const Tree& file) {
    const Vec2 size = file["size"].pair();
    const double wanted = std::max(std::min(size.x, size.y), 0.001) / 30;
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    return power * (wanted < 1.5 * power ? 1 : wanted < 3.5 * power ? 2 : wanted < 7.5 * power ? 5 : 10);
}

double snapped(double value, double step) {
    return std::round(std::round(value / step) * step * 1e6) / 1e6 + 0.0;  // the sum turns -0 into 0
}

Vec2 snapped(Vec2 point, double step) {
    return {snapped(point.x, step), snapped(point.y, step)};
}

Tree new_piece(const Tree& file, Kind kind, Vec2 at, double grid) {
    Tree piece;
    if (kind == Kind::ramp) {
        piece.set("from", place_at(at - Vec2{3, 2} * grid));
        piece.set("to", place_at(at + Vec2{3, 2} * grid));
        return piece;
    }
    piece.set("position", place_at(at));
    if (kind == Kind::portal) {
        const Vec2 opposite = mirrored(file, at);
        const bool is_near = length(opposite - at) < 4 * grid;
        piece.set("exit", place_at(is_near ? at + on_axis(mirror_axis(file), 8 * grid) : opposite));
    }
    if (kind == Kind::block || kind == Kind::portal) {
        piece.set("size", place_at(Vec2{1, kind == Kind::block ? 4.0 : 5.0} * grid));
    } else {
        piece.set("radius", Tree::of(snapped(1.5 * grid, finest)));
    }
    return piece;
}

Vec2 centre_of(const Tree& piece) {
    return piece["from"] ? (piece["from"].pair() + piece["to"].pair()) / 2 : piece["position"].pair();
}

Tree copy_beside(const Tree& file, const Tree& piece, double grid) {
    const Vec2 extent = extent_of(piece) + Vec2{2, 2} * piece["radius"].number;
    const Axis axis = extent.x < extent.y ? Axis::x : Axis::y;
    const double way = centre_of(piece)[axis] > file["size"].pair()[axis] / 2 ? -1 : 1;
    return shifted(piece, on_axis(axis, way * snapped(extent[axis] + 3 * grid, grid)));
}

Tree turned(Tree piece, double grid) {
    if (piece["from"]) {
        const Vec2 centre = centre_of(piece);
        const Vec2 arm = piece["to"].pair() - centre;
        const Vec2 way = direction(15);
        const Vec2 new_arm = snapped(arm * way.x + turned_left(arm) * way.y, grid / 20);
        piece.set("from", place_at(centre - new_arm));
        piece.set("to", place_at(centre + new_arm));
    }
    if (const Vec2 size = piece["size"].pair(); piece["size"])
        piece.set("size", Tree::of(Vec2{size.y, size.x}));
    return piece["rows"] ? with_rows_turned(std::move(piece)) : piece;
}

std::vector<Barrier> shapes_of(const Tree& file, PieceId id) {
    const Tree& piece = piece_in(file, id);
    if (id.kind == Kind::bricks) return bricks_of(piece);
    if (id.kind != Kind::portal) return {solid_shape(file, id)};
    std::vector<Barrier> ends;
    for (const char* key : {"position", "exit"}) {
        const Box box = box_around(piece[key].pair(), piece["size"].pair());
        ends.push_back(as_barrier(Surface::portal, {box.low, box.high}));
    }
    return ends;
}

std::vector<Handle> handles_of(const Tree& piece) {
    const Vec2 centre = centre_of(piece);
    std::vector<Handle> handles{{piece["exit"] ? "position" : "", centre}};
    for (const char* key : {"from", "to", "exit", "moves_to"}) {
        if (piece[key]) handles.push_back({key, piece[key].pair()});
    }
    if (piece["size"]) handles.push_back({"size", centre + extent_of(piece) / 2});
    if (piece["radius"]) handles.push_back({"radius", centre + Vec2{piece["radius"].number, 0}});
    if (piece["velocity"]) handles.push_back({"velocity", centre + piece["velocity"].pair() * arrow_seconds});
    return handles;
}

Tree dragged(Tree piece, std::string_view key, Vec2 to, double step) {
    const Vec2 centre = centre_of(piece);
    if (key.empty()) return shifted(std::move(piece), snapped(to, step) - centre);
    if (key == "size") {
        const Vec2 size = piece["size"].pair();
        const Vec2 extent = extent_of(piece);
        Vec2 wanted;
        for (const Axis axis : both_axes) {
            const double share = extent[axis] > 0 ? size[axis] / extent[axis] : 1;
            wanted[axis] = std::max(2 * std::abs((to - centre)[axis]) * share, step / 2);
        }
        piece.set(key, Tree::of(snapped(wanted, step / 2)));
    } else if (key == "radius") {
        piece.set(key, Tree::of(snapped(std::max(length(to - centre), step / 2), step / 2)));
    } else {
        piece.set(key, Tree::of(snapped(key == "velocity" ? (to - centre) / arrow_seconds : to, step)));
    }
    return piece;
}

}  // namespace pong::editor
