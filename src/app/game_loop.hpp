#pragma once

#include "game/fixed_clock.hpp"
#include "sdl/audio_player.hpp"
#include "sdl/devices.hpp"
#include "ui/screen_stack.hpp"

namespace pong {

/// The fixed-timestep loop. The screen on top holds the `Session`, whose match holds the `World`.
class GameLoop {
public:
    GameLoop(ScreenStack& screens, RendererChoice choice, AudioBuffer buffer = AudioBuffer::desktop);

    /// One frame, `seconds` of real time after the last: events, ticks, sound and picture. It never waits.
    void frame(double seconds);

    /// Each frame does this. A page that has been hidden has no more frames, and calls it to end the music.
    void play_sound();

    /// The shortest time worth spending on a frame.
    double frame_seconds() const { return window_.frame_seconds(); }

private:
    void present(double blend);
    PointerMode pointer_mode() const;

    ScreenStack& screens_;
    FixedClock clock_;
    Window window_;
    Renderer renderer_;
    Devices devices_;
    AudioPlayer audio_;
};

}  // namespace pong
