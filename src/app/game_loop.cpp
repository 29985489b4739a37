#include "app/game_loop.hpp"

#include <utility>

#include "app/frame_timer.hpp"

namespace pong {

constexpr double job_seconds = 0.02;  // of each frame, for a seek or an export

GameLoop::GameLoop(ScreenStack& screens, RendererChoice choice, AudioBuffer buffer)
    : screens_(screens),
      window_(screens.app().settings, choice),
      renderer_(window_),
      devices_(window_, renderer_, screens.app()),
      audio_(buffer) {
    screens_.resize(window_.canvas_size());
}

void GameLoop::frame(double seconds) {
    const FrameTimer timer;
    for (const DeviceEvent& event : devices_.poll()) screens_.handle(event);
    screens_.resize(window_.canvas_size());
    screens_.keep_up(seconds);  // an online game cannot wait for us

    // The world moves in whole ticks of 1/120 s, however long the frame took. A pause is a pace of zero.
    for (int due = clock_.advance(seconds, screens_.pace()); due > 0; --due) {
        screens_.tick();
        if (timer.since_lap() > FixedClock::longest_frame) break;  // too slow a machine: stay responsive
    }
    while (screens_.work() && timer.since_lap() < job_seconds) {
    }
    present(clock_.blend());
}

void GameLoop::play_sound() {
    AppState& app = screens_.app();
    const Settings& settings = app.settings;
    const bool has_music = !settings.muted && screens_.is_visible() && window_.has_focus();
    audio_.play_music(screens_.mood(), std::exchange(app.accent, std::nullopt),
                      has_music ? settings.volume / 100.0 * settings.music_volume / 100.0 : 0);
    audio_.play(app.sounds, screens_.tone(), settings);
    app.sounds.clear();
}

/// Hands the state to the audio player and the renderer.
void GameLoop::present(double blend) {
    AppState& app = screens_.app();
    play_sound();
    for (const int pad : app.rumbles) devices_.rumble(pad);
    app.rumbles.clear();

    window_.follow(app.settings);
    window_.set_pointer(pointer_mode());
    window_.hold_off_screensaver(screens_.is_being_played());
    renderer_.draw(screens_.draw(blend));
    Devices::set_typing(screens_.takes_text());
}

PointerMode GameLoop::pointer_mode() const {
    if (screens_.is_pointer_steering()) return PointerMode::captive;
    const bool is_wanted = screens_.app().controls.last_device() == Device::mouse || screens_.pace() == 0;
    return is_wanted ? PointerMode::shown : PointerMode::hidden;
}

}  // namespace pong
