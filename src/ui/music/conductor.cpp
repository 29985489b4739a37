#include "ui/music/conductor.hpp"

#include <algorithm>
#include <utility>

namespace pong::music {
namespace {

constexpr Instrument kick{.level = 0.15, .attack = 0.002, .decay = 0.07, .release = 0.15, .drop = 3};
constexpr Instrument snare{
    .wave = Wave::noise, .level = 0.06, .attack = 0.002, .decay = 0.05, .release = 0.15};
constexpr Instrument snare_skin{.level = 0.07, .attack = 0.002, .decay = 0.035, .drop = 0.6};
constexpr Instrument hat{
    .wave = Wave::noise, .level = 0.05, .attack = 0.002, .decay = 0.015, .release = 0.03};
constexpr Instrument drone{.wave = Wave::saw, .level = 0.07, .attack = 0.4, .release = 0.6};

constexpr int octave = 12;
constexpr int lowest_pad_note =
    55;  // G3. A chord stays within the octave above, so that its notes move little
constexpr int lowest_ball_tone = 57;  // 220 Hz
constexpr int highest_brick_rung = 9;
constexpr double legato = 0.9;  // of its written length that a note is held

/// How many places the note at the front takes up, with those that hold it.
template <class Sign>
std::size_t length_of(std::span<const Sign> signs, Sign hold) {
    std::size_t length = 1;
    while (length < signs.size() && signs[length] == hold) ++length;
    return length;
}

}  // namespace

std::span<const Note> Conductor::step(Mood mood) {
    note_count_ = 0;
    const bool is_new_bar = in_bar() == 0;
    // Layers join on a bar, and fall at once with the point.
    if (is_new_bar || mood.layer < layer_) layer_ = mood.layer;
    if (is_new_bar) is_decisive_ = mood.is_decisive;

    add_answer(std::exchange(accent_, {}));
    if (is_decisive_) {
        if (is_new_bar) add({&drone, score_->key.home, sixteenths(steps_per_bar)});
    } else {
        if (is_new_bar) add_chord();
        add_tune();
        add_bass_line();
        if (layer_ >= Layer::arpeggio) add_arpeggio();
    }
    if (layer_ >= Layer::beat) add_drums();
    ++step_;

    const auto hides_ball_tone = [&](const Note& note) {
        return mood.has_ball_tone && note.pitch >= lowest_ball_tone && note.instrument->wave != Wave::noise;
    };
    const std::span<Note> notes(notes_.data(), note_count_);
    return {notes.begin(), std::remove_if(notes.begin(), notes.end(), hides_ball_tone)};
}

double Conductor::step_seconds() const {
    const bool is_first_half_of_beat = (step_ - 1) % 4 < 2;
    return sixteenths(1) * (is_first_half_of_beat ? 1 + score_->swing : 1 - score_->swing);
}

void Conductor::add_answer(Accent accent) {
    const Scale& key = score_->key;
    const auto pluck = [&](int pitch, double loudness) {
        add({&score_->pluck, pitch, sixteenths(1), loudness, accent.pan / 100.0});
    };
    switch (accent.kind) {
        case Accent::Kind::none: return;
        case Accent::Kind::brick:
            return pluck(key.rung(std::min(bricks_in_a_row_++, highest_brick_rung)), 0.9);
        case Accent::Kind::hit:
            std::rotate(returns_.begin(), returns_.begin() + 1, returns_.end());
            returns_.back() = accent.rung;
            pluck(key.rung(accent.rung), 1);
            break;
        case Accent::Kind::point:
            for (const int notes : {0, 2, 4}) pluck(key.above(key.home + octave, notes), 0.5);
            break;
    }
    bricks_in_a_row_ = 0;
}

void Conductor::add_chord() {
    for (const int notes : {0, 2, 4}) {
        const int pitch = score_->key.above(root(), notes);
        const int in_range = lowest_pad_note + (pitch + 2 * octave - lowest_pad_note) % octave;
        add({&score_->pad, in_range, sixteenths(steps_per_bar), 1, (notes - 2) / 4.0});
    }
}

/// So that it does not wear, the pluck takes the first half the second time round, and the third time that
/// half is left to the chords.
void Conductor::add_tune() {
    if (step_ % 2 != 0) return;
    const std::size_t eighths = score_->tune.size();
    const std::size_t place = step_ / 2 % eighths;
    const std::size_t round = place < eighths / 2 ? step_ / 2 / eighths % 3 : 0;
    const std::span<const std::uint8_t> ahead = std::span(score_->tune).subspan(place);
    if (ahead[0] == rest || ahead[0] == held || round == 2) return;
    add({round == 1 ? &score_->pluck : &score_->lead, ahead[0],
         legato * sixteenths(2 * length_of(ahead, held)), in_bar() % 4 == 0 ? 1 : 0.85});
}

/// Until the beat joins, it is one note a bar.
void Conductor::add_bass_line() {
    const std::string_view line = layer_ >= Layer::beat ? score_->bass_line : "1---------------";
    const std::span<const char> ahead = std::span(line).subspan(in_bar());
    if (ahead[0] < '1') return;
    add({&score_->bass, score_->key.above(root(), ahead[0] - '1'), legato * sixteenths(length_of(ahead, '-')),
         ahead[0] == '1' && layer_ >= Layer::beat ? 1 : 0.75});
}

void Conductor::add_drums() {
    const double loudness = score_->drum_loudness;
    const int home = score_->key.home;
    const char drum = score_->drums[in_bar()];
    if (drum == 'k') add({&kick, home - octave, 0.05, loudness});
    if (drum == 's') {
        add({&snare, home, 0.02, loudness});
        add({&snare_skin, home + octave, 0.02, loudness});
    }
    const char stroke = score_->hats[in_bar()];
    if (layer_ >= Layer::hats && stroke != '.')
        add({&hat, home, 0.01, stroke == 'X' ? loudness : loudness / 2, 0.3});
}

/// The last eight returns, so that a rally writes its own figure. It runs between the eighths of the tune.
void Conductor::add_arpeggio() {
    if (step_ % 2 == 0) return;
    const std::size_t place = in_bar() / 2;
    add({&score_->pluck, score_->key.rung(returns_[place]), 0, 0.35, place % 2 == 0 ? -0.6 : 0.6});
}

}  // namespace pong::music
