#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/enum_table.hpp"

namespace pong::music {

inline constexpr int sample_rate = 48000;
inline constexpr std::size_t block_frames = 64;  ///< envelopes move in a straight line within a block
inline constexpr double block_seconds = static_cast<double>(block_frames) / sample_rate;

/// None has more than seven harmonics, so that no note of ours folds back over half the sample rate.
enum class Wave { sine, hollow, saw, noise, count };

/// An oscillator, and a second one that either bends its phase or sounds beside it. Times are in seconds, and
/// a decay is the time to fall to 1/e.
struct Instrument {
    Wave wave = Wave::sine;
    double level = 0;  ///< as a share of full scale
    double attack = 0.004;
    double decay = 1000;
    double release = 0.08;
    double ratio = 1;   ///< of the second oscillator's frequency to the first's
    double chorus = 0;  ///< its level beside the first
    double bite = 0;    ///< how far it bends the first, in turns
    double bite_decay = 1000;
    double drop = 0;  ///< a drum starts this many times its frequency too high
    double echo = 0;  ///< the share that is sent to the echo
};

struct Note {
    const Instrument* instrument = nullptr;
    int pitch = 69;      ///< in semitones, as MIDI counts them: 69 is 440 Hz
    double seconds = 0;  ///< until its release
    double loudness = 1;
    double pan = 0;  ///< -1 is left and 1 right
};

struct Frame {
    double left = 0;
    double right = 0;
};

using Block = std::array<Frame, block_frames>;

/// Turns notes into samples. Once it is made it never allocates.
class Synth {
public:
    Synth();

    /// Ends every note and the echo, and times the echo to a new tempo.
    void reset(double beat_seconds);

    /// If every voice is busy the note is left out, since cutting another short would click.
    void play(const Note& note);

    void render(Block& block);

private:
    static constexpr std::size_t table_size = 1024;
    using Table = std::array<float, table_size + 1>;  // one turn, and its first sample again

    struct Voice {
        Note note;         // with no instrument when the voice is free
        double age = 0;    // seconds
        double level = 0;  // at that age
        double bite = 0;
        std::uint32_t phase = 0;  // a turn is 2^32, so it wraps by itself
        std::uint32_t second_phase = 0;
    };

    using Mono = std::array<double, block_frames>;
    void render_tone(Voice& voice, Mono& samples) const;
    void render_noise(Mono& samples);
    void add_echo(const Mono& sent, Block& block);

    EnumTable<Wave, Table> tables_;
    std::array<Voice, 32> voices_;
    std::uint32_t noise_ = 1;
    double smooth_noise_ = 0;
    double smoother_noise_ = 0;

    std::vector<float> echo_;
    std::size_t echo_place_ = 0;
    std::size_t sixteenth_frames_ = 1;
};

}  // namespace pong::music
