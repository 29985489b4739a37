#pragma once

#include <cstdint>

// What the game asks of the music. Each is four bytes, so that it reaches the audio thread with no lock.
namespace pong::music {

enum class Track : std::uint8_t { title, quiet, rooftops, orchard, glacier, forge, orbit, none };

/// Each adds to those before it.
enum class Layer : std::uint8_t { tune, beat, hats, arpeggio };

struct alignas(4) Mood {
    Track track = Track::none;
    Layer layer = Layer::tune;
    bool is_decisive = false;    ///< the next point can win the game
    bool has_ball_tone = false;  ///< which must not be drowned
};

inline constexpr int answer_notes = 8;

/// Something in play that the music answers.
struct alignas(4) Accent {
    enum class Kind : std::uint8_t { none, hit, brick, point };

    Kind kind = Kind::none;
    std::uint8_t rung = 0;  ///< of a hit's note: 0 at the bottom of the paddle, up to `answer_notes - 1`
    std::int8_t pan = 0;    ///< percent, to the right
};

}  // namespace pong::music
