#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <variant>
#include <vector>

namespace pong::music {

// The parts that a short sound is made of. Times are in seconds, and a decay is the time to fall to 1/e.

/// A dying sine. It starts `drop` Hz sharp and falls to pitch, as a struck skin does.
struct Ring {
    double level = 1;
    double hertz = 0;
    double decay = 0;
    double drop = 0;
};

/// Rings, one after another.
struct Chime {
    double level = 1;
    std::array<double, 5> hertz{};
    double gap = 0;
    double decay = 0;
    double start = 0;
};

/// Dying noise.
struct Crack {
    double level = 1;
    double decay = 0;
};

/// A sine that swells and fades as it climbs, for the whole of the sound.
struct Swoop {
    double level = 1;
    double low_hertz = 0;
    double high_hertz = 0;
};

/// A square wave.
struct Beep {
    double hertz = 0;
};

using Ingredient = std::variant<Ring, Chime, Crack, Swoop, Beep>;

struct Shaping {
    double seconds = 0;
    double peak = 0.98;  ///< as a share of full scale
    double fade = 0.02;  ///< at the end
};

/// One channel, at `sample_rate`.
using Samples = std::vector<std::int16_t>;

/// A sum of several parts is gently overdriven: the harmonics let a small speaker carry a low thump.
Samples make_sound(Shaping shaping, std::initializer_list<Ingredient> parts);

}  // namespace pong::music
