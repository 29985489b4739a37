#include "ui/music/conductor.hpp"

#include <set>

#include "testing.hpp"

namespace pong::music {
namespace {

std::vector<Note> conduct(Conductor& conductor, Mood mood, std::size_t steps) {
    std::vector<Note> notes;
    for (; steps > 0; --steps) {
        for (const Note& note : conductor.step(mood)) notes.push_back(note);
    }
    return notes;
}

/// The one note that an accent brings, off the beat of a bar with no arpeggio.
Note answer_to(Conductor& conductor, Accent accent) {
    conductor.step({});
    conductor.hear(accent);
    const std::vector<Note> notes = conduct(conductor, {}, 1);
    REQUIRE(notes.size() == 1);
    return notes[0];
}

TEST_CASE("Every note of every piece is in its key, whatever happens in play") {
    // Semitones above C, which is 0.
    const auto [track, in_key] = GENERATE(table<Track, std::set<int>>({
        {Track::title, {9, 11, 0, 2, 4, 5, 7}},     // A minor
        {Track::quiet, {5, 7, 9, 10, 0, 2, 4}},     // F major
        {Track::rooftops, {0, 2, 3, 5, 7, 9, 10}},  // C Dorian
        {Track::orchard, {7, 9, 11, 0, 2, 4, 6}},   // G major
        {Track::glacier, {2, 4, 6, 8, 9, 11, 1}},   // D Lydian
        {Track::forge, {7, 8, 10, 0, 2, 3, 5}},     // G Phrygian
        {Track::orbit, {11, 1, 2, 4, 6, 7, 9}},     // B minor
    }));
    const Score& score = score_of(track);
    for (const std::string_view bar : {score.bass_line, score.drums, score.hats})
        REQUIRE(bar.size() == steps_per_bar);

    Conductor conductor(score);
    std::set<int> heard;
    for (std::size_t step = 0; step < 4 * bars * steps_per_bar; ++step) {
        conductor.hear(
            {static_cast<Accent::Kind>(step / 13 % 4), static_cast<std::uint8_t>(step % answer_notes)});
        for (const Note& note : conductor.step({track, Layer::arpeggio, step > 3 * bars * steps_per_bar}))
            heard.insert(note.pitch % 12);
    }
    CHECK(heard == in_key);
}

TEST_CASE("A bar lasts four beats, however it swings") {
    Conductor conductor(score_of(Track::rooftops));
    double seconds = 0;
    for (std::size_t step = 0; step < steps_per_bar; ++step) {
        conductor.step({});
        seconds += conductor.step_seconds();
    }
    CHECK(seconds == Approx(4 * 60 / 96.0));
}

TEST_CASE("Each layer adds notes, joins on a bar and falls at once") {
    const Score& score = score_of(Track::orbit);
    std::size_t fewer = 0;
    for (const Layer layer : {Layer::tune, Layer::beat, Layer::hats, Layer::arpeggio}) {
        Conductor conductor(score);
        const std::size_t count = conduct(conductor, {.layer = layer}, steps_per_bar).size();
        CHECK(count > fewer);
        fewer = count;
    }

    const Mood full{.layer = Layer::arpeggio};
    Conductor calm(score);
    Conductor changing(score);
    calm.step({});
    changing.step({});
    CHECK(conduct(changing, full, 15).size() == conduct(calm, {}, 15).size());
    CHECK(conduct(changing, full, 4).size() > conduct(calm, {}, 4).size());
    CHECK(conduct(changing, {}, 12).size() == conduct(calm, {}, 12).size());
}

TEST_CASE("A return is answered from its side, higher up the paddle is higher, and eight make the arpeggio") {
    const Score& score = score_of(Track::title);
    Conductor conductor(score);
    const std::vector<int> pentatonic{67, 69, 72, 74, 76, 79, 81, 84};  // G A C D E G A C
    for (std::uint8_t rung = 0; rung < answer_notes; ++rung) {
        const Note note = answer_to(conductor, {Accent::Kind::hit, rung, -80});
        CHECK(note.pitch == pentatonic[rung]);
        CHECK(note.pan == Approx(-0.8));
    }
    std::vector<int> arpeggio;
    for (const Note& note : conduct(conductor, {.layer = Layer::arpeggio}, steps_per_bar)) {
        if (note.instrument == &score.pluck) arpeggio.push_back(note.pitch);
    }
    CHECK(arpeggio == pentatonic);
}

TEST_CASE("Bricks climb the scale until the next return") {
    Conductor conductor(score_of(Track::title));
    for (const int pitch : {67, 69, 72}) CHECK(answer_to(conductor, {Accent::Kind::brick}).pitch == pitch);
    answer_to(conductor, {Accent::Kind::hit});
    CHECK(answer_to(conductor, {Accent::Kind::brick}).pitch == 67);
}

TEST_CASE("Match point holds one low note") {
    Conductor conductor(score_of(Track::title));
    const std::vector<Note> notes = conduct(conductor, {.is_decisive = true}, steps_per_bar);
    REQUIRE(notes.size() == 1);
    CHECK(notes[0].pitch == 45);  // A2
}

TEST_CASE("The music leaves the ball's tone its two octaves") {
    Conductor conductor(score_of(Track::forge));
    conductor.hear({Accent::Kind::hit});
    const std::vector<Note> notes =
        conduct(conductor, {.layer = Layer::arpeggio, .has_ball_tone = true}, bars * steps_per_bar);
    REQUIRE_FALSE(notes.empty());
    CHECK(std::ranges::max(notes, {}, &Note::pitch).pitch < 57);  // 220 Hz
}

}  // namespace
}  // namespace pong::music
