#include "physics/pieces/outline.hpp"

#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// How far `second` lies beyond `first`, seen along one direction.
double gap_along(Vec2 way, const Outline& first, const Outline& second) {
    double first_end = -never;
    double second_start = never;
    for (const Vec2 point : first.points) first_end = std::max(first_end, dot(point, way));
    for (const Vec2 point : second.points) second_start = std::min(second_start, dot(point, way));
    return (second_start - first_end) / length(way);
}

}  // namespace

Outline outline_of(const Box& box) {
    return {{box.low, box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}}};
}

Outline outline_of(const Barrier& barrier) {
    const Piece shape = shape_of(barrier);
    Outline outline = is_rounded(barrier) ? Outline{{shape.from, shape.to}, shape.radius}
                                          : outline_of(box_between(shape.from, shape.to));
    const std::size_t copies = is_mover(barrier) ? outline.points.size() : 0;
    for (std::size_t point = 0; point < copies; ++point)
        outline.points.push_back(outline.points[point] + shape.travel);
    return outline;
}

/// Convex shapes are furthest apart either along a line from corner to corner, or across a side.
double gap_between(const Outline& first, const Outline& second) {
    std::vector<Vec2> points = first.points;
    points.insert(points.end(), second.points.begin(), second.points.end());
    double widest = gap_along({1, 0}, first, second);
    for (const Vec2 from : points) {
        for (const Vec2 to : points) {
            if (length(to - from) == 0) continue;
            widest = std::max({widest, gap_along(to - from, first, second),
                               gap_along(turned_left(to - from), first, second)});
        }
    }
    return widest - first.radius - second.radius;
}

}  // namespace pong
