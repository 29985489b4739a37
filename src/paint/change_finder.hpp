#pragma once

#include <cstdint>
#include <vector>

#include "paint/painter.hpp"

namespace pong {

/// Finds the parts of the window that differ from the last frame, which in a match is a few percent of it.
/// The window is cut into tiles, and each tile keeps a hash of the shapes that touch it.
class ChangeFinder {
public:
    static constexpr int tile = 32;  ///< pixels

    /// `areas` holds each shape's area. The result is runs of tiles, none more than a tile high.
    std::vector<PixelArea> find(const Canvas& canvas, std::span<const PixelArea> areas,
                                const PixelArea& window);

    /// Makes the next frame differ everywhere.
    void forget() { before_.clear(); }

private:
    std::vector<std::uint64_t> before_;
    std::vector<std::uint64_t> now_;
};

/// At most `most` areas that hold all the given ones, and little else.
std::vector<PixelArea> gathered(std::span<const PixelArea> areas, std::size_t most);

}  // namespace pong
