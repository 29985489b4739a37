#include "storage/exports/gif_palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pong {
namespace {

/// How much the eye minds a squared error in red, green and blue.
constexpr std::array<int, 3> channel_weights{3, 4, 2};

struct WeighedColour {
    Rgb colour = 0;
    double weight = 0;
};

/// Colours that will be shown as one.
struct ColourGroup {
    explicit ColourGroup(std::span<WeighedColour> colours) : members(colours) {
        for (const WeighedColour& member : members) weight += member.weight;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            for (const auto& [colour, share] : members) mean[channel] += share * channel_of(colour, channel);
            mean[channel] /= weight;
            for (const auto& [colour, share] : members) {
                const double miss = channel_of(colour, channel) - mean[channel];
                errors[channel] += channel_weights[channel] * share * miss * miss;
            }
        }
    }

    double error() const { return members.size() > 1 ? errors[0] + errors[1] + errors[2] : 0; }

    /// Parts it at the mean of its most varied channel. It keeps one half and gives the other.
    ColourGroup split() {
        const auto channel = static_cast<std::size_t>(std::ranges::max_element(errors) - errors.begin());
        const auto upper = std::partition(members.begin(), members.end(), [&](const WeighedColour& member) {
            return channel_of(member.colour, channel) < mean[channel];
        });
        const ColourGroup other({upper, members.end()});
        *this = ColourGroup({members.begin(), upper});
        return other;
    }

    /// The mean, unless one colour stands out. That is a flat area, such as a paddle, and it stays exact.
    Rgb shown_as() const {
        const WeighedColour& heaviest = *std::ranges::max_element(members, {}, &WeighedColour::weight);
        if (heaviest.weight > weight / 4) return heaviest.colour;
        Rgb colour = 0;
        for (const double level : mean) colour = colour << 8U | static_cast<Rgb>(std::lround(level));
        return colour;
    }

    std::span<WeighedColour> members;
    double weight = 0;
    std::array<double, 3> mean{};
    std::array<double, 3> errors{};
};

}  // namespace

void ColourCensus::add(std::span<const Rgb> pixels) {
    constexpr std::size_t most_exact = 50'000;  // later colours are rounded, so that choosing fits in a frame
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](Rgb pixel) { return pixel != *run; });
        const Rgb colour = *run & 0xFFFFFFU;
        const bool is_exact = counts_.size() < most_exact || counts_.contains(colour);
        counts_[is_exact ? colour : (colour & 0xF8F8F8U) | 0x040404U] += static_cast<double>(end - run);
        run = end;
    }
}

/// Starts with one group of all the colours, and keeps splitting the group with the greatest error.
std::vector<Rgb> ColourCensus::choose(std::size_t most) const {
    if (counts_.empty()) return {};
    // Bands show in wide areas, so those weigh most, but not so much that sparks and letters get nothing.
    std::vector<WeighedColour> colours;
    colours.reserve(counts_.size());
    for (const auto& [colour, count] : counts_) colours.push_back({colour, std::pow(count, 0.85)});

    std::vector<ColourGroup> groups{ColourGroup(colours)};
    while (groups.size() < std::min(most, colours.size()))
        groups.push_back(std::ranges::max_element(groups, {}, &ColourGroup::error)->split());
    std::vector<Rgb> palette(groups.size());
    std::ranges::transform(groups, palette.begin(), &ColourGroup::shown_as);
    return palette;
}

std::uint8_t ColourMatcher::index_of(Rgb colour) {
    const auto [entry, is_new] = known_.try_emplace(colour);
    int least = std::numeric_limits<int>::max();
    for (std::size_t index = 0; is_new && index < palette_.size(); ++index) {
        int distance = 0;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const int miss = channel_of(colour, channel) - channel_of(palette_[index], channel);
            distance += channel_weights[channel] * miss * miss;
        }
        if (distance < least) entry->second = static_cast<std::uint8_t>(index);
        least = std::min(least, distance);
    }
    return entry->second;
}

}  // namespace pong
