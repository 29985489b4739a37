#include "paint/change_finder.hpp"

#include <bit>
#include <limits>

#include "pong/game/random.hpp"

namespace pong {
namespace {

std::uint64_t bits(double value) {
    return std::bit_cast<std::uint64_t>(value);
}
std::uint64_t bits(Colour colour) {
    return std::bit_cast<std::uint32_t>(colour);
}
std::uint64_t bits(const std::string& text) {
    return std::hash<std::string>{}(text);
}
std::uint64_t bits(Vec2 v) {
    return scramble(bits(v.x)) + bits(v.y);
}

template <class... Parts>
std::uint64_t combined(const Parts&... parts) {
    std::uint64_t hash = sizeof...(parts);
    ((hash = scramble(hash + bits(parts))), ...);
    return hash;
}

std::uint64_t hash_of(const Rect& s) {
    return combined(s.box.low, s.box.high, s.colour, s.corner);
}
std::uint64_t hash_of(const Stroke& s) {
    return combined(s.from.at, s.from.width, s.from.colour, s.to.at, s.to.width, s.to.colour, s.joint);
}
std::uint64_t hash_of(const Triangle& s) {
    return combined(s.corners[0], s.corners[1], s.corners[2], s.colour);
}
std::uint64_t hash_of(const Ribbon& s) {
    std::uint64_t hash = combined(s.depth, s.colour) + static_cast<std::uint64_t>(s.fades);
    for (const Vec2 point : s.edge) hash = scramble(hash + bits(point));
    return hash;
}
std::uint64_t hash_of(const Still& s) {
    return combined(s.box.low, s.box.high, s.corner) + std::hash<decltype(s.draw)>{}(s.draw);
}
std::uint64_t hash_of(const Glow& s) {
    return combined(s.centre, s.radius, s.colour);
}
std::uint64_t hash_of(const Ring& s) {
    return combined(s.centre, s.radius, s.width, s.colour);
}
std::uint64_t hash_of(const Text& s) {
    return combined(s.text, s.at, s.size, s.colour) + static_cast<std::uint64_t>(s.face);
}
std::uint64_t hash_of(const Gradient& s) {
    return scramble(hash_of(s.rect) + bits(s.foot));
}
std::uint64_t hash_of(const Outline& s) {
    return scramble(hash_of(s.rect) + bits(s.width));
}
std::uint64_t hash_of(const Clip& /*clip*/) {
    return 0;  // it shows in the areas of the shapes that it cuts
}
std::uint64_t hash_of(const PixelArea& area) {
    return static_cast<std::uint64_t>(area.left +
                                      0x7F1LL * (area.top + 0x7F1LL * (area.right + 0x7F1LL * area.bottom)));
}

}  // namespace

std::vector<PixelArea> ChangeFinder::find(const Canvas& canvas, std::span<const PixelArea> areas,
                                          const PixelArea& window) {
    const int columns = (window.right + tile - 1) / tile;
    const int rows = (window.bottom + tile - 1) / tile;
    const auto index = [&](int column, int row) {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns) +
               static_cast<std::size_t>(column);
    };

    now_.assign(index(0, rows), bits(canvas.palette.background));
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const PixelArea area = intersection(areas[i], window);
        if (area.is_empty()) continue;
        const std::uint64_t hash =
            std::visit([](const auto& shape) { return hash_of(shape); }, canvas.shapes[i]) + hash_of(area);
        for (int row = area.top / tile; row * tile < area.bottom; ++row) {
            for (int column = area.left / tile; column * tile < area.right; ++column)
                now_[index(column, row)] = now_[index(column, row)] * 31 + hash;
        }
    }

    before_.resize(now_.size());
    std::vector<PixelArea> runs;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (now_[index(column, row)] == before_[index(column, row)]) continue;
            const PixelArea changed =
                intersection({column * tile, row * tile, (column + 1) * tile, (row + 1) * tile}, window);
            const bool joins = !runs.empty() && runs.back().top == changed.top &&
                               changed.left - runs.back().right <= 2 * tile;
            if (joins) {
                runs.back().right = changed.right;
            } else {
                runs.push_back(changed);
            }
        }
    }
    std::swap(before_, now_);
    return runs;
}

std::vector<PixelArea> gathered(std::span<const PixelArea> areas, std::size_t most) {
    const auto pixels = [](const PixelArea& area) { return std::int64_t{area.width()} * area.height(); };
    std::vector<PixelArea> groups;
    for (const PixelArea& area : areas) {
        groups.push_back(area);
        if (groups.size() <= most) continue;

        // One too many, so the two that waste the fewest pixels together become one.
        std::pair best{groups.begin(), groups.begin()};
        std::int64_t least_waste = std::numeric_limits<std::int64_t>::max();
        for (auto a = groups.begin(); a != groups.end(); ++a) {
            for (auto b = a + 1; b != groups.end(); ++b) {
                const std::int64_t waste = pixels(enclosing(*a, *b)) - pixels(*a) - pixels(*b);
                if (waste < least_waste) best = {a, b};
                least_waste = std::min(least_waste, waste);
            }
        }
        *best.first = enclosing(*best.first, *best.second);
        groups.erase(best.second);
    }
    return groups;
}

}  // namespace pong
