#include "ui/music/recipe.hpp"

#include <cmath>
#include <numbers>

#include "testing.hpp"
#include "ui/music/synth.hpp"
#include "ui/play/sound/sound.hpp"

namespace pong::music {
namespace {

TEST_CASE("a ring is a dying sine that falls to its pitch") {
    const Samples made = make_sound({.seconds = 0.3, .peak = 0.5, .fade = 0}, {Ring{1, 392, 0.1, 260}});
    std::vector<double> wanted;
    for (int i = 0; i < 3 * sample_rate / 10; ++i) {
        const double time = 1.0 * i / sample_rate;
        const double turns = 392 * time + 260 * 0.012 * (1 - std::exp(-time / 0.012));
        wanted.push_back(std::sin(2 * std::numbers::pi * turns) * std::exp(-time / 0.1));
    }
    const double scale = 0.5 * INT16_MAX / std::ranges::max(wanted);
    CHECK(std::ranges::equal(made, wanted, [&](double a, double b) { return std::abs(a - b * scale) < 2; }));
}

TEST_CASE("every cue has a sound that is clearly heard, and all but the beeps end without a click") {
    for (std::size_t index = 0; index < count_of<Cue>; ++index) {
        const auto cue = static_cast<Cue>(index);
        const Samples made = samples_of(cue);
        CAPTURE(index);
        REQUIRE(made.size() > sample_rate / 100);
        CHECK(std::ranges::max(made) > INT16_MAX / 4);
        if (cue != Cue::beep_paddle && cue != Cue::beep_wall && cue != Cue::beep_point)
            CHECK(std::abs(made.back()) < INT16_MAX / 1000);
    }
}

}  // namespace
}  // namespace pong::music
