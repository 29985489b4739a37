#pragma once

#include <optional>

#include "pong/physics/step.hpp"

namespace pong {

/// The table of a court that has one. Its net stands in the middle.
struct Table {
    Box top;
    double net_top = 0;  ///< above the floor

    Side half_at(double x) const { return x < top.centre().x ? Side::left : Side::right; }
    bool is_under(double x) const { return x >= top.low.x && x <= top.high.x; }

    /// The point of the surface that is this share of the way from the net to one end.
    Vec2 spot(Side half, double share) const {
        return Vec2{top.centre().x, top.high.y} - inward(half) * (share * top.size().x / 2);
    }
};

inline std::optional<Table> table_of(const World& world) {
    const auto top = std::ranges::find(world.barriers, Surface::table, &Barrier::surface);
    const auto net = std::ranges::find(world.barriers, Surface::net, &Barrier::surface);
    if (top == world.barriers.end() || net == world.barriers.end()) return std::nullopt;
    return Table{top->box, net->box.high.y};
}

/// A bounce on the playing surface. The table's sides are no part of it.
inline bool is_on_table(const Contact& contact) {
    return contact.surface == Surface::table && contact.normal.y > 0;
}

}  // namespace pong
