#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "ui/music/mood.hpp"
#include "ui/music/synth.hpp"

// How a piece of music is written down.
namespace pong::music {

inline constexpr std::size_t bars = 16;  ///< of four beats, in every piece
inline constexpr std::size_t steps_per_bar = 16;

// In place of a pitch.
inline constexpr std::uint8_t rest = 0;
inline constexpr std::uint8_t held = 1;

/// Reads notes such as "C4", "F#5" and "Bb4". A dash holds the note before it, a dot is a rest, and bar lines
/// are for the eye. Too many notes or too few fail the build.
template <std::size_t Count>
constexpr std::array<std::uint8_t, Count> written(std::string_view text) {
    std::array<std::uint8_t, Count> pitches{};
    std::size_t count = 0;
    int in_octave = 0;
    for (const char sign : text) {
        if (sign >= 'A' && sign <= 'G')
            in_octave = static_cast<int>(std::string_view("C D EF G A B").find(sign));
        if (sign == '#') ++in_octave;
        if (sign == 'b') --in_octave;
        if (sign >= '0' && sign <= '9')
            pitches.at(count++) = static_cast<std::uint8_t>(12 * (sign - '0' + 1) + in_octave);
        if (sign == '-') pitches.at(count++) = held;
        if (sign == '.') pitches.at(count++) = rest;
    }
    if (count != Count) throw std::length_error("too few notes");
    return pitches;
}

/// Seven notes: those of the major scale that starts `shift` semitones above C.
struct Scale {
    int shift = 0;
    int home = 48;  ///< the pitch, in the bass, that the piece comes to rest on

    /// Which note of that major scale a pitch is, from 0 to 6, or -1 for none.
    constexpr int degree_of(int pitch) const {
        constexpr std::array degrees{0, -1, 1, -1, 2, 3, -1, 4, -1, 5, -1, 6};
        return degrees[static_cast<std::size_t>(pitch - shift) % 12];
    }
    constexpr bool has(int pitch) const { return degree_of(pitch) >= 0; }

    /// So many notes of the key higher. Two make a third, and four a fifth.
    constexpr int above(int pitch, int notes) const {
        while (notes > 0) notes -= has(++pitch) ? 1 : 0;
        return pitch;
    }

    /// A ladder of the key's pentatonic notes, which suit all its chords. It starts at about G4.
    constexpr int rung(int number) const {
        int pitch = 66;
        for (int left = number + 1; left > 0;) {
            const int degree = degree_of(++pitch);
            if (degree >= 0 && degree != 3 && degree != 6) --left;
        }
        return pitch;
    }
};

struct Score {
    double tempo = 112;  ///< beats a minute
    double swing = 0;    ///< the share by which the first half of a beat is longer
    Scale key;
    Instrument lead;
    Instrument pluck;  ///< for the answers and the arpeggio
    Instrument pad;
    Instrument bass;
    double drum_loudness = 1;

    // One bar each, in sixteenths.
    std::string_view bass_line;  ///< the chord's 1, 5 or 8, with dashes and dots
    std::string_view drums;      ///< k for the kick, s for the snare
    std::string_view hats;       ///< x, or X for an accent

    std::array<std::uint8_t, bars> roots;     ///< of each bar's chord, in the bass
    std::array<std::uint8_t, 8 * bars> tune;  ///< in eighths
};

/// Not for `Track::none`.
const Score& score_of(Track track);

}  // namespace pong::music
