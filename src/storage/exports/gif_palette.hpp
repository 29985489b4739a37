#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

// A GIF has 256 colours, and a painted picture has thousands. Nothing here dithers.
namespace pong {

/// 0xRRGGBB. The top byte is ignored, so a painter's pixel is one too.
using Rgb = std::uint32_t;

/// Counts the pixels of each colour, and then chooses the colours that serve them best.
class ColourCensus {
public:
    void add(std::span<const Rgb> pixels);

    /// At most `most` colours. If no more were seen, it is exactly those.
    std::vector<Rgb> choose(std::size_t most) const;

private:
    std::unordered_map<Rgb, double> counts_;
};

/// Finds the nearest of at most 256 colours.
class ColourMatcher {
public:
    explicit ColourMatcher(std::vector<Rgb> palette) : palette_(std::move(palette)) {}

    std::uint8_t index_of(Rgb colour);

private:
    std::vector<Rgb> palette_;
    std::unordered_map<Rgb, std::uint8_t> known_;
};

/// 0 is red, 1 is green and 2 is blue.
constexpr std::uint8_t channel_of(Rgb colour, std::size_t channel) {
    return static_cast<std::uint8_t>(colour >> (16 - 8 * channel));
}

}  // namespace pong
