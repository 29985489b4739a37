#pragma once

#include <span>

#include "ui/music/score.hpp"

namespace pong::music {

/// Decides which notes of a score are played, a sixteenth at a time. It has no clock and makes no sound.
class Conductor {
public:
    explicit Conductor(const Score& score) : score_(&score) {}

    /// The next sixteenth answers the latest.
    void hear(Accent accent) { accent_ = accent; }

    /// The notes that start on the next sixteenth. They last until the next call.
    std::span<const Note> step(Mood mood);

    /// How long that sixteenth lasts, in seconds.
    double step_seconds() const;

private:
    std::size_t in_bar() const { return step_ % steps_per_bar; }
    int root() const { return score_->roots[step_ / steps_per_bar % bars]; }
    double sixteenths(std::size_t count) const { return static_cast<double>(count) * 15 / score_->tempo; }
    void add(const Note& note) { notes_.at(note_count_++) = note; }

    void add_answer(Accent accent);
    void add_chord();
    void add_tune();
    void add_bass_line();
    void add_drums();
    void add_arpeggio();

    const Score* score_;
    std::size_t step_ = 0;
    Layer layer_ = Layer::tune;
    bool is_decisive_ = false;
    Accent accent_;
    int bricks_in_a_row_ = 0;
    std::array<int, 8> returns_{0, 2, 3, 5, 3, 2, 4, 1};  // the rungs of the latest, oldest first
    std::array<Note, 12> notes_;
    std::size_t note_count_ = 0;
};

}  // namespace pong::music
