// The music itself. Each tune is two halves of eight bars, and each line here is two bars.

#include "ui/music/score.hpp"

namespace pong::music {
namespace {

// clang-format off
constexpr Instrument chip{.wave = Wave::hollow, .level = 0.105, .decay = 0.9, .echo = 0.3};
constexpr Instrument piano{.level = 0.115, .decay = 0.9, .release = 0.4, .bite = 0.22, .bite_decay = 0.4, .echo = 0.3};
constexpr Instrument reed{.level = 0.09, .attack = 0.025, .decay = 1.6, .ratio = 2, .bite = 0.2, .bite_decay = 0.8, .echo = 0.22};
constexpr Instrument flute{.level = 0.08, .attack = 0.03, .decay = 1.8, .bite = 0.12, .echo = 0.15};
constexpr Instrument bell{.level = 0.115, .decay = 0.7, .release = 0.9, .ratio = 4, .bite = 0.15, .bite_decay = 0.3, .echo = 0.4};
constexpr Instrument brass{.level = 0.1, .attack = 0.015, .decay = 1.2, .bite = 0.5, .bite_decay = 0.7, .echo = 0.15};
constexpr Instrument beam{.wave = Wave::saw, .level = 0.075, .attack = 0.03, .decay = 2.5, .release = 0.2, .ratio = 1.004, .chorus = 0.5, .echo = 0.4};

constexpr Instrument harp{.level = 0.1, .decay = 0.2, .release = 0.4, .bite = 0.25, .bite_decay = 0.08, .echo = 0.35};
constexpr Instrument guitar{.wave = Wave::saw, .level = 0.12, .decay = 0.13, .release = 0.3, .echo = 0.3};
constexpr Instrument marimba{.level = 0.12, .decay = 0.12, .release = 0.3, .ratio = 3, .bite = 0.25, .bite_decay = 0.025, .echo = 0.2};
constexpr Instrument icicle{.level = 0.09, .decay = 0.2, .release = 0.4, .ratio = 5, .bite = 0.12, .bite_decay = 0.06, .echo = 0.5};
constexpr Instrument anvil{.level = 0.11, .decay = 0.12, .release = 0.3, .ratio = 3.5, .bite = 0.3, .bite_decay = 0.05, .echo = 0.25};
constexpr Instrument blip{.wave = Wave::hollow, .level = 0.11, .decay = 0.1, .release = 0.25, .echo = 0.5};

constexpr Instrument strings{.wave = Wave::saw, .level = 0.024, .attack = 0.3, .release = 0.6, .ratio = 1.005, .chorus = 0.7};
constexpr Instrument organ{.wave = Wave::hollow, .level = 0.024, .attack = 0.08, .decay = 4, .release = 0.3, .ratio = 2.003, .chorus = 0.4};
constexpr Instrument mist{.level = 0.021, .attack = 0.7, .release = 1, .ratio = 1.004, .chorus = 0.6};

// Each has harmonics, since a laptop's speaker gives little below 250 Hz.
constexpr Instrument round_bass{.wave = Wave::hollow, .level = 0.085, .attack = 0.008, .decay = 1.2};
constexpr Instrument plucked_bass{.level = 0.095, .attack = 0.006, .decay = 0.7, .bite = 0.3, .bite_decay = 0.25};
constexpr Instrument saw_bass{.wave = Wave::saw, .level = 0.105, .attack = 0.006, .decay = 0.8, .release = 0.05};

/// A minor. The tune bounces between two notes, as a ball does between two paddles.
constexpr Score title{
    .tempo = 112, .key = {0, 45}, .lead = chip, .pluck = harp, .pad = strings, .bass = round_bass, .drum_loudness = 0.7,
    .bass_line = "1--.1-..1--.5-8.",
    .drums =     "k...s...k.k.s...",
    .hats =      "..X...X...X...Xx",
    .roots = written<bars>("A2 F2 C3 G2  A2 F2 G2 A2  F2 G2 C3 A2  D3 F2 G2 E2"),
    .tune = written<8 * bars>(
        "A4 .  E5 .  A4 .  E5 D5 | C5 -  -  A4 C5 -  D5 -  |"
        "E5 .  G5 .  E5 .  G5 E5 | D5 -  -  -  -  -  B4 G4 |"
        "A4 .  E5 .  A4 .  E5 G5 | A5 -  -  G5 F5 -  E5 -  |"
        "D5 -  -  E5 D5 -  B4 -  | A4 -  -  -  -  -  .  .  |"
        "A5 -  -  -  G5 -  F5 -  | G5 -  -  D5 -  -  G5 F5 |"
        "E5 -  -  G5 -  -  C6 B5 | A5 -  -  -  E5 -  .  .  |"
        "F5 -  -  E5 D5 -  F5 -  | A5 -  -  G5 F5 -  C5 -  |"
        "D5 -  G5 -  D5 -  B4 -  | E5 -  -  -  B4 -  G4 -  |")};

/// F major, slow and sparse, to stay behind a long match.
constexpr Score quiet{
    .tempo = 76, .key = {5, 41}, .lead = piano, .pluck = harp, .pad = mist, .bass = plucked_bass, .drum_loudness = 0.45,
    .bass_line = "1-----..5---1-..",
    .drums =     "k.......k.....k.",
    .hats =      "..x...X...x...X.",
    .roots = written<bars>("F2 A2 Bb2 F2  D3 Bb2 G2 C3  Bb2 C3 A2 D3  G2 C3 F2 F2"),
    .tune = written<8 * bars>(
        "A4  -  -  -  C5  -  -  -  | E5 -  -  -  C5 -  -  -  |"
        "D5  -  -  -  -   -  C5 Bb4| A4 -  -  -  -  -  .  .  |"
        "F4  -  -  -  A4  -  -  -  | D5 -  -  -  F5 -  -  -  |"
        "D5  -  -  -  Bb4 -  A4 -  | G4 -  -  -  -  -  .  .  |"
        "F5  -  -  -  D5  -  -  -  | E5 -  -  -  G5 -  -  -  |"
        "E5  -  -  -  C5  -  A4 -  | D5 -  -  -  -  -  .  .  |"
        "Bb4 -  -  -  D5  -  -  -  | C5 -  -  -  G4 -  A4 G4 |"
        "F4  -  -  -  -   -  -  -  | .  .  .  .  .  .  .  .  |")};

/// C Dorian, swung: a reed at a window, at night.
constexpr Score rooftops{
    .tempo = 96, .swing = 0.25, .key = {-2, 48}, .lead = reed, .pluck = guitar, .pad = organ, .bass = plucked_bass, .drum_loudness = 0.8,
    .bass_line = "1--.5--.8--.5-1.",
    .drums =     "k...s.....k.s...",
    .hats =      "x...X.x.x...X.x.",
    .roots = written<bars>("C3 F2 C3 F2  Eb3 Bb2 G2 C3  Eb3 F2 G2 G2  Eb3 F2 G2 C3"),
    .tune = written<8 * bars>(
        ".   G4 Bb4 C5  Eb5 -   C5  .  | .  A4 C5  D5 -  C5  A4 .  |"
        ".   G4 Bb4 C5  Eb5 -   G5  -  | F5 -  -   -  .  .   .  .  |"
        "G5  -  F5  Eb5 -   Bb4 -   .  | F5 -  Eb5 D5 -  Bb4 -  .  |"
        "D5  -  Bb4 G4  -   Bb4 D5  -  | C5 -  -   -  .  .   .  .  |"
        "G5  -  -   Bb5 -   G5  Eb5 -  | A5 -  -   F5 -  C5  F5 -  |"
        "G5  -  D5  -   Bb4 C5  D5  F5 | D5 -  -   -  .  .   .  .  |"
        "Eb5 .  Eb5 G5  -   Eb5 Bb4 -  | C5 .  C5  F5 -  C5  A4 -  |"
        "Bb4 -  D5  -   F5  D5  Bb4 -  | C5 -  -   -  -  -   .  .  |")};

/// G major: a country dance.
constexpr Score orchard{
    .tempo = 120, .swing = 0.1, .key = {-5, 43}, .lead = flute, .pluck = marimba, .pad = organ, .bass = round_bass, .drum_loudness = 0.7,
    .bass_line = "1-..5-..1-..5-8.",
    .drums =     "k...s...k...s.s.",
    .hats =      "..X...Xx..X...Xx",
    .roots = written<bars>("G2 C3 G2 D3  G2 C3 D3 G2  E2 C3 G2 D3  E2 C3 D3 G2"),
    .tune = written<8 * bars>(
        "D5  -  B4 D5 G5  -   D5  -   | E5 G5 E5  C5 E5 -  -  - |"
        "D5  -  B4 D5 G5  -   B5  -   | A5 G5 F#5 E5 D5 -  -  - |"
        "D5  -  B4 D5 G5  -   D5  -   | E5 G5 E5  C5 E5 -  G5 - |"
        "F#5 -  A5 -  D5  -   E5  F#5 | G5 -  -   -  G4 -  .  . |"
        "B4  -  E5 -  G5  -   F#5 E5  | E5 -  C5  -  G4 -  .  . |"
        "B4  -  D5 -  G5  -   F#5 G5  | A5 -  F#5 -  D5 -  .  . |"
        "G5  -  B5 -  G5  F#5 E5  -   | E5 -  G5  -  E5 D5 C5 - |"
        "A4  B4 C5 D5 F#5 -   A5  -   | G5 -  -   -  -  -  .  . |")};

/// D Lydian: bells over a wide, still place.
constexpr Score glacier{
    .tempo = 84, .key = {-3, 50}, .lead = bell, .pluck = icicle, .pad = mist, .bass = round_bass, .drum_loudness = 0.6,
    .bass_line = "1-----1-----5---",
    .drums =     "k.....k.....s...",
    .hats =      "x.xX..x.x.xX..x.",
    .roots = written<bars>("D3 E2 D3 E2  B2 F#2 E2 A2  F#2 A2 E2 B2  D3 E2 D3 D3"),
    .tune = written<8 * bars>(
        "A5  -  -   -  F#5 -  -   - | G#5 -  -  B5  -  -  E5  - |"
        "A5  -  -   -  F#5 -  D5  - | E5  -  -  -   -  -  .   . |"
        "F#5 -  -   -  D5  -  B4  - | C#5 -  -  F#5 -  -  A5  - |"
        "G#5 -  -   -  E5  -  B4  - | C#5 -  -  -   -  -  .   . |"
        "C#6 -  -   -  A5  -  F#5 - | E5  -  -  A5  -  -  C#6 - |"
        "B5  -  -   -  G#5 -  E5  - | F#5 -  -  -   -  -  .   . |"
        "D5  -  F#5 -  A5  -  C#6 - | B5  -  -  G#5 -  -  E5  - |"
        "F#5 -  -   -  G#5 -  A5  - | D5  -  -  -   -  -  .   . |")};

/// G Phrygian: brass and hammers.
constexpr Score forge{
    .tempo = 132, .key = {3, 43}, .lead = brass, .pluck = anvil, .pad = strings, .bass = saw_bass,
    .bass_line = "1.111.1.1.111.8.",
    .drums =     "k..ks...k.k.s...",
    .hats =      "X.x.X.x.X.x.X.xx",
    .roots = written<bars>("G2 G2 Ab2 G2  G2 G2 F2 G2  C3 C3 Ab2 Eb3  F2 Ab2 F2 G2"),
    .tune = written<8 * bars>(
        "G4  .  G4  .  Bb4 -  Ab4 G4 | D5  -  -  -  .   G4 Bb4 D5 |"
        "Eb5 -  -   C5 -   -  Ab4 -  | G4  -  -  -  .   .  .   .  |"
        "G4  .  G4  .  Bb4 -  Ab4 G4 | D5  -  -  -  .   D5 F5  G5 |"
        "F5  -  -   C5 -   -  Ab4 -  | G4  -  -  -  .   .  .   .  |"
        "C5  .  C5  .  Eb5 -  D5  C5 | G5  -  -  -  F5  -  Eb5 -  |"
        "Ab5 -  -   G5 -   -  Eb5 -  | G5  -  -  -  Bb4 -  .   .  |"
        "F5  .  F5  .  Ab5 -  G5  F5 | Eb5 -  -  C5 -   -  Eb5 -  |"
        "C5  -  Ab4 -  F4  -  Ab4 -  | G4  -  -  -  -   -  .   .  |")};

/// B minor: long leaps over a fast pulse.
constexpr Score orbit{
    .tempo = 140, .key = {2, 47}, .lead = beam, .pluck = blip, .pad = strings, .bass = saw_bass, .drum_loudness = 0.9,
    .bass_line = "1.8.1.8.1.8.1.85",
    .drums =     "k...k...k...k..s",
    .hats =      ".xX..xX..xX..xX.",
    .roots = written<bars>("B2 G2 D3 A2  B2 G2 E2 F#2  G2 A2 B2 D3  G2 A2 F#2 B2"),
    .tune = written<8 * bars>(
        "B4  -  -  F#5 -  -  B5  -  | B5  -  -  A5 -   -  G5 - |"
        "F#5 -  -  -   -  -  D5  E5 | E5  -  -  -  C#5 -  A4 - |"
        "B4  -  -  F#5 -  -  B5  -  | D6  -  -  B5 -   -  G5 - |"
        "E5  -  -  G5  -  -  B5  -  | A5  -  -  -  F#5 -  .  . |"
        "D5  -  G5 -   B5 -  -   -  | E5  -  A5 -  C#6 -  -  - |"
        "D6  -  -  C#6 -  -  B5  -  | A5  -  -  -  F#5 -  -  - |"
        "G5  -  -  A5  -  -  B5  -  | C#6 -  -  A5 -   -  E5 - |"
        "F#5 -  -  A5  -  -  C#5 -  | B4  -  -  -  -   -  .  . |")};
// clang-format on

}  // namespace

const Score& score_of(Track track) {
    constexpr std::array scores{&title, &quiet, &rooftops, &orchard, &glacier, &forge, &orbit};
    return *scores.at(static_cast<std::size_t>(track));
}

}  // namespace pong::music
