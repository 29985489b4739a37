// The game in a browser. page.js calls these functions, and the loop is the desktop's own.

#include <fmt/format.h>

#include <optional>
#include <random>
#include <string>

#include "app/game_loop.hpp"
#include "ui/features/opening.hpp"
#include "web/page.hpp"

namespace pong {
namespace {

AppState load_app(const FilePath& folder) {
    AppState app{.profile = Profile(folder), .seeds = {std::random_device{}()}, .can_quit = false};
    app.settings = app.profile.load_settings();
    app.download = [](const FilePath& file) { page_download(text_of(file).c_str()); };
    app.choose_file = page_choose_file;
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

/// Takes in the records that another tab has saved. It is false if they cannot be read.
bool pong_merge_records(const char* path) {
    try {
        game.value().screens.app().profile.import_progress(read_file(path, most_profile_megabytes), path);
    } catch (const BadInput&) {
        return false;
    }
    attempt([](Game& running) { running.screens.show_new_records(); });
    return true;
}

/// Adds to what the game is saying already.
void pong_tell(const char* news) {
    attempt([&](Game& running) {
        std::string& notice = running.screens.app().notice;
        if (!notice.empty()) notice += notice.ends_with('.') ? " " : ". ";
        notice += news;
    });
}

/// For a canvas that has lost its picture, as only what changes is drawn otherwise.
void pong_redraw() {
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
}

/// The words on the screen, back to front, as lines of "x y words". A script cannot read them from the
/// pixels.
const char* pong_screen_text() {
    static std::string lines;
    lines.clear();
    attempt([](Game& running) {
        for (const Shape& shape : running.screens.draw(1).shapes) {
            if (const Text* text = std::get_if<Text>(&shape))
                lines += fmt::format("{} {} {}\n", text->at.x, text->at.y, text->text);
        }
    });
    return lines.c_str();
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
