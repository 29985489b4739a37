#include <fmt/format.h>

#include <random>

#include "app/commands.hpp"
#include "app/game_loop.hpp"
#include "sdl/user_folder.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/safe_write.hpp"

namespace pong {

void run_window(const WindowOptions& window, const Navigation& first,
                const std::function<void(const Replay&)>& on_game_left) {
    AppState app{.profile = Profile(user_folder()),
                 .seeds = {std::random_device{}()},
                 .opens_lab = window.lab,
                 .on_game_left = on_game_left};
    app.settings = app.profile.load_settings();
    app.settings.fullscreen |= window.fullscreen;
    app.settings.muted |= window.mute;
    ScreenStack screens(std::move(app));
    screens.go(first);
    GameLoop(screens, window.software ? RendererChoice::software : RendererChoice::automatic).run();
}

void run_play(const GameOptions& game, const WindowOptions& window) {
    const Setup setup = make_setup(game);
    check_outputs(court_file(game), {}, game.record);
    if (!game.seed) fmt::print(stderr, "Seed {}\n", setup.seed);
    if (game.record.empty()) return run_window(window, OpenGame{setup});

    // Better to learn now than after the game that the file cannot be written.
    Output(game.record, std::ios::app).finish();
    // The first game goes to the file itself, and later ones to numbered files beside it.
    FilePath path = game.record;
    run_window(window, OpenGame{setup}, [&](const Replay& replay) {
        write_file(path, replay_text(replay));
        if (std::filesystem::is_regular_file(game.record))
            path = unused_path(game.record.parent_path(), text_of(game.record.stem()), "toml");
    });
}

}  // namespace pong
