#include "ui/music/band.hpp"

#include <cmath>

#include "testing.hpp"

namespace pong::music {
namespace {

using Mix = std::vector<std::int16_t>;

Mix listen(Band& band, double seconds, std::int16_t other_sounds = 0) {
    Mix mix(2 * static_cast<std::size_t>(seconds * sample_rate), other_sounds);
    band.add_to(mix);
    return mix;
}

/// In dB of full scale.
double loudness_of_mix(const Mix& mix) {
    double sum = 0;
    for (const double sample : mix) sum += sample * sample;
    return 10 * std::log10(sum / static_cast<double>(mix.size())) - 20 * std::log10(32768);
}

bool is_silent(const Mix& mix) {
    return mix == Mix(mix.size());
}

TEST_CASE("A4 is 440 Hz, and starts and ends with no click") {
    constexpr Instrument plain{.level = 1};
    Synth synth;
    synth.play({&plain, 69, 1.1});
    int crossings = 0;
    double before = 0;
    double steepest = 0;
    Block block;
    for (std::size_t frame = 0; frame < 3 * sample_rate / 2; frame += block_frames) {
        synth.render(block);
        for (const Frame& now : block) {
            if (frame < sample_rate && before > 0 && now.left <= 0) ++crossings;
            steepest = std::max(steepest, std::abs(now.left - before));
            before = now.left;
        }
    }
    CHECK(crossings == 440);
    CHECK(steepest == Approx(2 * 3.14159 * 440 / sample_rate).epsilon(0.01));  // a sine's own slope
    CHECK(std::abs(before) < 1e-6);
}

TEST_CASE("Every track is about as loud as the rest, and under the -22 dB of a served ball") {
    const int track = GENERATE(range(0, static_cast<int>(Track::none)));
    Band band;
    band.follow({static_cast<Track>(track), Layer::arpeggio}, 0.7);
    CHECK(loudness_of_mix(listen(band, 2)) == Approx(-26.5).margin(2.5));
}

TEST_CASE("The music is the same in any size of buffer") {
    Band whole;
    Band in_parts;
    whole.follow({Track::forge}, 1);
    in_parts.follow({Track::forge}, 1);
    Mix parts(2 * std::size_t{sample_rate} / 4);
    for (std::size_t at = 0; at < parts.size(); at += 200) in_parts.add_to(std::span(parts).subspan(at, 200));
    CHECK((parts == listen(whole, 0.25)));
}

TEST_CASE("The music gives way before the mix can clip") {
    Band band;
    band.follow({Track::forge, Layer::arpeggio}, 1);
    const auto [lowest, highest] = std::ranges::minmax(listen(band, 0.5, 32000));
    CHECK(lowest > 31000);  // an overflow would wrap
    CHECK(highest > 32000);
    CHECK(highest < 32767);
}

TEST_CASE("The music ducks by over 10 dB, and is back within a second") {
    Band ducking;
    Band steady;
    ducking.follow({Track::title}, 1);
    steady.follow({Track::title}, 1);
    const auto difference = [&](double seconds) {
        return loudness_of_mix(listen(ducking, seconds)) - loudness_of_mix(listen(steady, seconds));
    };
    difference(0.2);
    ducking.duck();
    difference(0.05);
    CHECK(difference(0.25) < -10);
    difference(0.6);
    CHECK(difference(0.1) == Approx(0).margin(0.1));
}

TEST_CASE("With no track or no volume the music fades to digital silence, and can come back") {
    Band band;
    CHECK(is_silent(listen(band, 0.1)));
    for (const Track track : {Track::none, Track::title}) {
        band.follow({Track::title}, 1);
        CHECK_FALSE(is_silent(listen(band, 0.2)));
        band.follow({track}, track == Track::none ? 1 : 0);
        CHECK_FALSE(is_silent(listen(band, 0.2)));
        CHECK(is_silent(listen(band, 0.1)));
    }
}

}  // namespace
}  // namespace pong::music
