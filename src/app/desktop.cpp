#include "app/desktop.hpp"

#include <random>

#include "app/frame_timer.hpp"
#include "app/game_loop.hpp"
#include "sdl/user_folder.hpp"

namespace pong {

AppState load_app(const WindowOptions& window) {
    AppState app{
        .profile = Profile(user_folder()), .seeds = {std::random_device{}()}, .opens_lab = window.lab};
    app.settings = app.profile.load_settings();
    app.settings.fullscreen |= window.fullscreen;
    app.settings.muted |= window.mute;
    return app;
}

void run_window(ScreenStack& screens, const WindowOptions& window, const std::function<void()>& after_frame) {
    GameLoop loop(screens, window.software ? RendererChoice::software : RendererChoice::automatic);
    try {
        for (FrameTimer timer; screens.is_open();) {
            loop.frame(timer.lap());
            after_frame();
            timer.wait_for_next_frame(loop.frame_seconds());
            if (screens.is_open() && screens.pace() == 0) {
                Devices::wait();
                timer.lap();  // time spent paused is not owed to the world
            }
        }
    } catch (...) {
        screens.go(Quit{});
        throw;
    }
}

void run_title(const WindowOptions& window) {
    ScreenStack screens(load_app(window));
    run_window(screens, window);
}

}  // namespace pong
