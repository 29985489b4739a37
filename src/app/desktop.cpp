#include "app/desktop.hpp"

#include <cstdlib>
#include <random>

#include "app/frame_timer.hpp"
#include "app/game_loop.hpp"
#include "app/online/hosting.hpp"
#include "app/signals.hpp"
#include "sdl/glyphs.hpp"
#include "sdl/ms_windows.hpp"
#include "sdl/user_folder.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/menus/language_screen.hpp"

namespace pong {
namespace {

/// Xlib calls `exit` when the display goes away, as at a logout. While this lives, the screens are closed
/// first, so that what they hold is saved.
class CloseOnExit {
public:
    explicit CloseOnExit(ScreenStack& screens) {
        open_screens = &screens;
        std::atexit([] {
            if (open_screens != nullptr) open_screens->go(Quit{});
        });
    }
    ~CloseOnExit() { open_screens = nullptr; }
    CloseOnExit(const CloseOnExit&) = delete;
    CloseOnExit& operator=(const CloseOnExit&) = delete;

private:
    static inline ScreenStack* open_screens = nullptr;
};

}  // namespace

AppState load_app(const WindowOptions& window, const std::string& local_address) {
    AppState app{.profile = Profile(user_folder()),
                 .host = {.open_folder = open_folder},
                 .font = std::make_shared<Glyphs>(),
                 .seeds = {std::random_device{}()}};
    app.settings = app.profile.load_settings();
    app.settings.fullscreen |= window.fullscreen;
    app.settings.muted |= window.mute;
    app.settings.window = ms_windows::size_in_pixels(app.settings.window);
    app.features.of<LanguageWishes>() = {window.language, system_languages()};
    speak_chosen_language(app);
    app.features.of<LabWish>().is_wanted = window.lab;
    app.features.of<OnlineMeans>() = {.open_network = [local_address] { return open_socket(local_address); },
                                      .listen =
                                          [local_address] {
                                              std::shared_ptr<Socket> socket = open_with_page(
                                                  local_address, usual_game_port, ServerRole::host);
                                              print_page_trouble(*socket);
                                              return socket;
                                          },
                                      .version = PONG_VERSION};
    return app;
}

void run_window(ScreenStack& screens, const WindowOptions& window, const std::function<void()>& after_frame) {
    GameLoop loop(screens, window.software ? RendererChoice::software : RendererChoice::automatic);
    const CloseOnExit close_on_exit(screens);
    quit_on_hang_up();
    ms_windows::pause_when_title_bar_is_held();
    try {
        for (FrameTimer timer; screens.is_open();) {
            loop.frame(timer.lap());
            after_frame();
            timer.wait_for_next_frame(loop.frame_seconds());
            if (screens.is_open() && screens.is_idle()) {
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
