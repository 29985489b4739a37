#include "ui/music/synth.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace pong::music {
namespace {

constexpr double whole_turn = 4294967296.0;  // of a phase
constexpr std::size_t echo_frames = 32768;   // a dotted eighth at 66 beats a minute
constexpr double echo_feedback = 0.35;
constexpr double drop_seconds = 0.025;

/// The strength of each harmonic. The saw's fall away as if through a low-pass filter.
constexpr EnumTable<Wave, std::array<double, 7>> harmonics{
    {{1}, {0.9, 0, 0.25, 0, 0.09, 0, 0.03}, {0.75, 0.36, 0.22, 0.14, 0.08, 0.04, 0.02}, {}}};

/// Every note starts and ends at nothing, so none clicks.
double level_at(const Note& note, double age) {
    const Instrument& instrument = *note.instrument;
    const double risen = std::min(age / instrument.attack, 1.0);
    const double left = std::clamp(1 - (age - note.seconds) / instrument.release, 0.0, 1.0);
    return instrument.level * note.loudness * risen * left * left * std::exp(-age / instrument.decay);
}

std::uint32_t phase_of(double turns) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * whole_turn));
}

/// The top ten bits of the phase choose a sample, and the rest say how far it is to the next.
double look_up(const float* table, std::uint32_t phase) {
    const float* at = table + (phase >> 22U);
    return static_cast<double>(at[0] + (at[1] - at[0]) * static_cast<float>(phase & 0x3FFFFFU) * 0x1p-22F);
}

}  // namespace

Synth::Synth() : echo_(echo_frames) {
    std::array<double, table_size> sine{};
    for (std::size_t i = 0; i < table_size; ++i)
        sine[i] = std::sin(2 * std::numbers::pi * static_cast<double>(i) / table_size);
    for (const Wave wave : {Wave::sine, Wave::hollow, Wave::saw}) {
        for (std::size_t i = 0; i <= table_size; ++i) {
            double sum = 0;
            std::size_t harmonic = 0;
            for (const double strength : harmonics[wave]) sum += strength * sine[++harmonic * i % table_size];
            tables_[wave][i] = static_cast<float>(sum);
        }
    }
}

void Synth::reset(double beat_seconds) {
    voices_ = {};
    std::ranges::fill(echo_, 0.0F);
    sixteenth_frames_ = static_cast<std::size_t>(beat_seconds / 4 * sample_rate);
}

void Synth::play(const Note& note) {
    for (Voice& voice : voices_) {
        if (voice.note.instrument != nullptr) continue;
        voice = {.note = note, .bite = note.instrument->bite};
        return;
    }
}

void Synth::render(Block& block) {
    block = {};
    Mono sent{};
    Mono samples{};
    for (Voice& voice : voices_) {
        const Note& note = voice.note;
        if (note.instrument == nullptr) continue;
        note.instrument->wave == Wave::noise ? render_noise(samples) : render_tone(voice, samples);

        voice.age += block_seconds;
        double level = std::exchange(voice.level, level_at(note, voice.age));
        const double slope = (voice.level - level) / block_frames;
        const Frame gain{std::min(1 - note.pan, 1.0), std::min(1 + note.pan, 1.0)};
        const double echo = note.instrument->echo;
        for (std::size_t i = 0; i < block_frames; ++i, level += slope) {
            const double sample = samples[i] * level;
            block[i].left += sample * gain.left;
            block[i].right += sample * gain.right;
            sent[i] += sample * echo;
        }
        if (voice.age >= note.seconds + note.instrument->release) voice = {};
    }
    add_echo(sent, block);
}

void Synth::render_tone(Voice& voice, Mono& samples) const {
    const Instrument& instrument = *voice.note.instrument;
    const double hertz = 440 * std::exp2((voice.note.pitch - 69) / 12.0) *
                         (1 + instrument.drop * std::exp(-voice.age / drop_seconds));
    const std::uint32_t stride = phase_of(hertz / sample_rate);
    const std::uint32_t second_stride = phase_of(hertz * instrument.ratio / sample_rate);
    double bite = std::exchange(voice.bite, voice.bite * std::exp(-block_seconds / instrument.bite_decay));
    const double slope = (voice.bite - bite) / block_frames;
    const float* table = tables_[instrument.wave].data();
    for (double& sample : samples) {
        const double second = look_up(table, voice.second_phase += second_stride);
        voice.phase += stride;
        sample = look_up(table, voice.phase + phase_of(bite * second)) + instrument.chorus * second;
        bite += slope;
    }
}

/// Random numbers through two low-pass filters. Their difference is a hiss that is strongest at about 4 kHz.
void Synth::render_noise(Mono& samples) {
    for (double& sample : samples) {
        noise_ = noise_ * 1664525U + 1013904223U;
        smooth_noise_ += 0.5 * (noise_ / whole_turn - 0.5 - smooth_noise_);
        smoother_noise_ += 0.35 * (smooth_noise_ - smoother_noise_);
        sample = 5 * (smooth_noise_ - smoother_noise_);
    }
}

/// It comes back on the left after an eighth, and on the right after a dotted eighth.
void Synth::add_echo(const Mono& sent, Block& block) {
    const auto heard_after = [this](std::size_t sixteenths) {
        return static_cast<double>(echo_[(echo_place_ - sixteenths * sixteenth_frames_) % echo_frames]);
    };
    constexpr double floor = 1e-9;  // a dying echo would reach the tiny numbers that processors are slow at
    for (std::size_t i = 0; i < block_frames; ++i, ++echo_place_) {
        const double late = heard_after(3);
        block[i].left += heard_after(2);
        block[i].right += late;
        echo_[echo_place_ % echo_frames] = static_cast<float>(sent[i] + echo_feedback * late + floor);
    }
}

}  // namespace pong::music
