// The game in a browser. page.js calls these functions, and the loop is the desktop's own.

#include <optional>
#include <random>

#include "app/game_loop.hpp"
#include "ui/screens/opening.hpp"
#include "web/page.hpp"

namespace pong {
namespace {

AppState load_app(const FilePath& folder) {
    AppState app{.profile = Profile(folder), .seeds = {std::random_device{}()}, .can_quit = false};
    app.settings = app.profile.load_settings();
    app.download = [](const FilePath& file) { page_download(text_of(file).c_str()); };
    return app;
}

struct Game {
    explicit Game(const FilePath& folder) : screens(load_app(folder)) {}

    ScreenStack screens;
    GameLoop loop{screens, RendererChoice::software};
};

std::optional<Game> game;

/// A script cannot read a C++ exception, so its message is handed over.
void attempt(const std::function<void(Game&)>& work) {
    try {
        if (game) work(*game);
    } catch (const std::exception& error) {
        page_fail(error.what());
    }
}

}  // namespace

extern "C" {

void pong_start(const char* folder) {
    try {
        game.emplace(folder);
    } catch (const std::exception& error) {
        page_fail(error.what());
    }
}

void pong_frame(double seconds) {
    attempt([&](Game& running) { running.loop.frame(seconds); });
}

void pong_open_link(const char* kind, const char* name) {
    attempt([&](Game& running) {
        running.screens.open([&](AppState& app) { return screen_for_link(kind, name, app); });
    });
}

void pong_open_file(const char* path) {
    attempt([&](Game& running) { running.screens.handle(FileDropped{path}); });
}

void pong_tell(const char* notice) {
    attempt([&](Game& running) { running.screens.app().notice = notice; });
}

void pong_set_visible(bool is_visible) {
    attempt([&](Game& running) { running.screens.handle(Visibility{is_visible}); });
}

/// Closes every screen but the title, so that what they hold is saved.
void pong_leave() {
    attempt([](Game& running) { running.screens.handle(QuitRequest{}); });
}
}

}  // namespace pong
