#pragma once

#include <cstddef>

#include "pong/physics/geometry.hpp"

// Layout cuts boxes off the window's real shape. Lengths are in the canvas's units, with +y down.
namespace pong {

inline constexpr double least_target = 44;  ///< each way, for a finger to hit
inline constexpr double spacing = 8;        ///< between neighbours

/// How the canvas's unit grows in a window that is larger than 1280 by 720.
enum class Growth {
    with_window,
    slowly,  ///< as a web page must, or the browser's zoom would change nothing
};

/// The canvas for a window of this many CSS pixels. Its unit is never under one of them, unless the window
/// is too small for any screen.
Vec2 canvas_size_for(Vec2 window, Growth growth);

/// Each takes a strip off one edge of a box, and gives the strip.
Box cut_top(Box& from, double height);
Box cut_bottom(Box& from, double height);
Box cut_left(Box& from, double width);
Box cut_right(Box& from, double width);

/// One of `count` equal boxes side by side, with gaps between.
Box cell_of(const Box& row, std::size_t index, std::size_t count);

/// The middle of a box, no larger than this either way.
Box at_most(const Box& box, Vec2 size);

/// The part of the first box that is in the second.
constexpr Box within(const Box& box, const Box& limit) {
    return {nearest_in(limit, box.low), nearest_in(limit, box.high)};
}

/// The box, moved as little as it takes to be inside the limit.
Box kept_inside(const Box& box, const Box& limit);

/// The place `step` on from this one, in a ring of `count`.
constexpr std::size_t cycled(std::size_t place, int step, std::size_t count) {
    return (place + (step < 0 ? count - 1 : 1)) % count;
}

}  // namespace pong
