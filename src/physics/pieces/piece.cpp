#include "physics/pieces/piece.hpp"

#include "pong/physics/step.hpp"

namespace pong {
namespace {

Nearness nearness_to_point(Vec2 nearest, Vec2 point, double radius) {
    const double distance = length(point - nearest);
    return {distance > 0 ? (point - nearest) / distance : Vec2{}, distance - radius};
}

}  // namespace

Barrier as_barrier(Surface surface, const Piece& piece) {
    Box box = grown(box_between(piece.from, piece.to), piece.radius);
    if (piece.period > 0) box = including(including(box, box.low + piece.travel), box.high + piece.travel);
    return {.box = box, .surface = surface, .piece = piece};
}

bool has_pieces(const World& world) {
    return std::ranges::any_of(world.barriers, [](const Barrier& each) { return each.piece.has_value(); });
}

Motion motion_of(const World& world, const Barrier& barrier, double seconds) {
    if (!barrier.piece || barrier.piece->period == 0) return {};
    const Piece& piece = *barrier.piece;
    // Whole round trips are taken off first, so that a long game loses no digits.
    const auto tick = static_cast<double>(world.tick);
    const double trip_ticks = piece.period * ticks_per_second;
    const double time = (tick - std::floor(tick / trip_ticks) * trip_ticks) / ticks_per_second + seconds;

    const double one_way = piece.period / 2;
    const double legs = std::floor(time / one_way + 1e-12);  // at a turn, the leg that is starting
    const bool is_going_back = legs != 2 * std::floor(legs / 2);
    const double gone = time - legs * one_way;
    const Vec2 velocity = piece.travel / (is_going_back ? -one_way : one_way);
    return {(is_going_back ? piece.travel : Vec2{}) + velocity * gone, velocity, one_way - gone};
}

World held_still(World world) {
    for (Barrier& barrier : world.barriers) {
        if (!barrier.piece) continue;
        const Vec2 offset = motion_of(world, barrier).offset;
        barrier.piece->from = barrier.piece->from + offset;
        barrier.piece->to = barrier.piece->to + offset;
        barrier.piece->period = 0;
    }
    return world;
}

Vec2 middle_of(const World& world, const Barrier& barrier, double seconds) {
    const Piece shape = shape_of(barrier);
    return (shape.from + shape.to) / 2 + motion_of(world, barrier, seconds).offset;
}

Nearness nearness(const Barrier& barrier, Vec2 point) {
    const Piece shape = shape_of(barrier);
    if (!is_rounded(barrier)) {
        const Box box = box_between(shape.from, shape.to);
        Nearness near = nearness_to_point(nearest_in(box, point), point, 0);
        near.is_flat = !is_off_corner(box, point);
        return near;
    }
    const Vec2 line = shape.to - shape.from;
    if (dot(point - shape.from, line) <= 0) return nearness_to_point(shape.from, point, shape.radius);
    if (dot(point - shape.to, line) >= 0) return nearness_to_point(shape.to, point, shape.radius);
    const Vec2 side = turned_left(line) / length(line);
    const double height = dot(point - shape.from, side);
    return {height < 0 ? side * -1 : side, std::abs(height) - shape.radius, true};
}

}  // namespace pong
