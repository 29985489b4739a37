#pragma once

#include <atomic>
#include <optional>
#include <span>

#include "ui/music/conductor.hpp"

namespace pong::music {

/// A conductor and a synthesiser, with the count of samples for their clock. `add_to` is for the audio
/// thread, and never allocates or locks. The rest may be called from another thread.
class Band {
public:
    /// At a `volume` of 0 the music fades out and keeps its place, and then costs nothing. The most is 1.
    void follow(Mood mood, double volume) {
        wanted_mood_ = mood;
        wanted_volume_ = volume;
    }

    void answer(Accent accent) { accent_ = accent; }

    /// Gives way to a loud sound, and comes back within a second.
    void duck() { must_duck_ = true; }

    /// Adds the music to a stereo mix. Where the sum would clip, the music gives way.
    void add_to(std::span<std::int16_t> mix);

private:
    bool render_block();
    void start(Track track);

    std::atomic<Mood> wanted_mood_;
    std::atomic<double> wanted_volume_ = 0;
    std::atomic<Accent> accent_;
    std::atomic<bool> must_duck_ = false;

    Track track_ = Track::none;
    std::optional<Conductor> conductor_;
    Synth synth_;
    double frames_to_step_ = 0;
    double duck_seconds_ = 0;  // still to go
    double gain_ = 0;          // it glides, so as not to click
    double limit_ = 1;         // the share of the music that there is room for
    Block block_;
    std::size_t played_ = block_frames;  // of the block
};

}  // namespace pong::music
