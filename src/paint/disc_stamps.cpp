#include "paint/disc_stamps.hpp"

#include <algorithm>
#include <cmath>

namespace pong {
namespace {

DiscStamp make_stamp(Vec2 centre, double radius) {
    DiscStamp stamp{.radius = radius, .reach = static_cast<int>(radius) + 1, .edge_starts = {0}};
    for (int y = -stamp.reach; y <= stamp.reach; ++y) {
        DiscStamp::Row& row = stamp.rows.emplace_back();
        for (int x = -stamp.reach; x <= stamp.reach; ++x) {
            const double cover = radius + 0.5 - length(Vec2{x + 0.5, y + 0.5} - centre);
            if (cover >= 1) {
                if (row.solid_left == row.solid_right) row.solid_left = x;
                row.solid_right = x + 1;
            } else if (cover > 0) {
                stamp.edge.push_back({x, y, static_cast<std::uint32_t>(cover * 256.5)});
            }
        }
        stamp.edge_starts.push_back(static_cast<int>(stamp.edge.size()));
    }
    return stamp;
}

}  // namespace

const DiscStamp& DiscStamps::get(Vec2 within_pixel, double radius) {
    const auto step_of = [](double share) {
        return (static_cast<int>(std::clamp(share, 0.0, 1.0) * 2 * steps) + 1) / 2;
    };
    const int column = step_of(within_pixel.x);
    const int row = step_of(within_pixel.y);
    DiscStamp& stamp = stamps_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    if (stamp.radius != radius) stamp = make_stamp(Vec2{1.0 * column, 1.0 * row} / double{steps}, radius);
    return stamp;
}

}  // namespace pong
