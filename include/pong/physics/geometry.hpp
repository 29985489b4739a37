#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace pong {

enum class Axis { x, y };
// This list and its like spell out their types, or GCC 12 reads them from memory in every loop.
inline constexpr std::array<Axis, 2> both_axes{Axis::x, Axis::y};

constexpr Axis other(Axis axis) {
    return axis == Axis::x ? Axis::y : Axis::x;
}

/// A point or a vector. On a court the origin is the bottom left corner and +y is up.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr double& operator[](Axis axis) { return axis == Axis::x ? x : y; }
    constexpr double operator[](Axis axis) const { return axis == Axis::x ? x : y; }
    constexpr bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 v, double factor) {
    return {v.x * factor, v.y * factor};
}
constexpr Vec2 operator/(Vec2 v, double divisor) {
    return {v.x / divisor, v.y / divisor};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

/// The vector of this signed length along one axis.
constexpr Vec2 on_axis(Axis axis, double value) {
    return axis == Axis::x ? Vec2{value, 0} : Vec2{0, value};
}

/// The unit vector this many degrees counter-clockwise from +x.
/// Unlike the C library's sine and cosine, it gives the same bits on every machine.
Vec2 direction(double degrees);

/// An upright rectangle.
struct Box {
    Vec2 low;
    Vec2 high;

    constexpr Vec2 centre() const { return (low + high) / 2; }
    constexpr Vec2 size() const { return high - low; }
    constexpr bool operator==(const Box&) const = default;
};

constexpr Box box_around(Vec2 centre, Vec2 size) {
    return {centre - size / 2, centre + size / 2};
}

constexpr Box box_between(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

/// The box, stretched as far as is needed to hold the point.
constexpr Box including(const Box& box, Vec2 point) {
    return {box_between(box.low, point).low, box_between(box.high, point).high};
}

constexpr Box grown(const Box& box, Vec2 margin) {
    return {box.low - margin, box.high + margin};
}
constexpr Box grown(const Box& box, double margin) {
    return grown(box, {margin, margin});
}

/// Whether the boxes share some area. Touching is not overlapping.
constexpr bool overlaps(const Box& a, const Box& b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

/// Whether the point is in the box or on its outline.
constexpr bool contains(const Box& box, Vec2 point) {
    return box.low.x <= point.x && point.x <= box.high.x && box.low.y <= point.y && point.y <= box.high.y;
}

constexpr Vec2 nearest_in(const Box& box, Vec2 point) {
    return {std::min(std::max(point.x, box.low.x), box.high.x),
            std::min(std::max(point.y, box.low.y), box.high.y)};
}

}  // namespace pong
