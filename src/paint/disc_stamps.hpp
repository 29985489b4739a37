#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "pong/physics/geometry.hpp"

namespace pong {

/// How much of each pixel a disc covers. Its pixels are counted from the one that holds the disc's centre.
struct DiscStamp {
    struct Row {
        int solid_left = 0;  ///< the pixels from here up to `solid_right` are wholly covered
        int solid_right = 0;
    };
    struct EdgePixel {
        int x = 0;
        int y = 0;
        std::uint32_t cover = 0;  ///< of 256
    };

    double radius = 0;  ///< pixels
    int reach = 0;      ///< the rows run from -reach to reach
    std::vector<Row> rows;
    std::vector<EdgePixel> edge;   ///< row by row
    std::vector<int> edge_starts;  ///< where each row begins in `edge`, and where the last one ends
};

/// The balls of a crowd are all of one size, so their smooth edges are worked out once for each place that a
/// centre can take within a pixel.
class DiscStamps {
public:
    static constexpr double largest_radius = 100;  ///< pixels; it bounds the memory that the stamps take

    /// `within_pixel` is from 0 to 1 on each axis. The stamp lasts until the next call.
    const DiscStamp& get(Vec2 within_pixel, double radius);

private:
    static constexpr std::size_t steps = 8;  // across a pixel

    std::array<std::array<DiscStamp, steps + 1>, steps + 1> stamps_;
};

}  // namespace pong
