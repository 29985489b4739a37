#include "ui/music/recipe.hpp"

#include <cmath>
#include <complex>
#include <numbers>
#include <span>

#include "pong/game/random.hpp"
#include "ui/music/synth.hpp"

namespace pong::music {
namespace {

constexpr double tau = 2 * std::numbers::pi;
constexpr double sample_seconds = 1.0 / sample_rate;

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

/// What is left of a dying thing after one sample.
double kept_by(double decay) {
    return std::exp(-sample_seconds / decay);
}

/// A point spirals in to zero, and its height is the sound. That needs no sine once the pitch has settled.
void add_part(std::span<double> mix, const Ring& ring) {
    constexpr double settling = 0.012;  // the decay of the drop
    const double kept = kept_by(ring.decay);
    const double drop_kept = kept_by(settling);
    const std::complex<double> settled = std::polar(kept, tau * ring.hertz * sample_seconds);
    double extra_angle = tau * ring.drop * settling * (1 - drop_kept);
    std::complex<double> point = ring.level;
    for (double& sample : mix) {
        sample += point.imag();
        point *= settled;
        if (std::abs(extra_angle) < 1e-8) continue;
        point *= std::polar(1.0, extra_angle);
        extra_angle *= drop_kept;
    }
}

void add_part(std::span<double> mix, const Chime& chime) {
    double start = chime.start;
    for (const double hertz : chime.hertz) {
        if (hertz > 0) add_part(mix.subspan(samples_in(start)), Ring{chime.level, hertz, chime.decay});
        start += chime.gap;
    }
}

void add_part(std::span<double> mix, const Crack& crack) {
    const double kept = kept_by(crack.decay);
    Random noise{1972};
    double level = crack.level;
    for (double& sample : mix) {
        sample += level * noise.between(-1, 1);
        level *= kept;
    }
}

void add_part(std::span<double> mix, const Swoop& swoop) {
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(mix.size());
        const double mean_hertz = std::lerp(swoop.low_hertz, swoop.high_hertz, share / 2);
        const double turns = mean_hertz * static_cast<double>(i) / sample_rate;
        mix[i] += swoop.level * std::sin(tau * turns) * std::sin(std::numbers::pi * share);
    }
}

void add_part(std::span<double> mix, const Beep& beep) {
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const double turns = static_cast<double>(i) / sample_rate * beep.hertz;
        mix[i] += turns - std::floor(turns) < 0.5 ? 1 : -1;
    }
}

}  // namespace

Samples make_sound(Shaping shaping, std::initializer_list<Ingredient> parts) {
    std::vector<double> mix(samples_in(shaping.seconds));
    for (const Ingredient& part : parts) std::visit([&](const auto& each) { add_part(mix, each); }, part);

    const double fading = std::max(shaping.fade * sample_rate, 1.0);
    auto left = static_cast<double>(mix.size());
    double highest = 0;
    for (double& sample : mix) {
        if (parts.size() > 1) sample = std::tanh(1.5 * sample);
        sample *= std::min(left-- / fading, 1.0);
        highest = std::max(highest, std::abs(sample));
    }

    const double scale = INT16_MAX * shaping.peak / highest;
    Samples samples(mix.size());
    std::ranges::transform(mix, samples.begin(),
                           [&](double sample) { return static_cast<std::int16_t>(sample * scale); });
    return samples;
}

}  // namespace pong::music
