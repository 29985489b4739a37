#include <fmt/core.h>

#include <random>

#include "app/commands.hpp"
#include "app/game_loop.hpp"
#include "sdl/user_folder.hpp"

namespace pong {
namespace {

void run_window(const WindowOptions& window, const Next& first) {
    Shell shell{.profile = Profile(user_folder()), .seeds = {std::random_device{}()}};
    shell.settings = shell.profile.load_settings();
    shell.settings.fullscreen |= window.fullscreen;
    shell.settings.muted |= window.mute;
    Screens screens(std::move(shell));
    screens.go(first);
    GameLoop(screens, window.software ? RendererChoice::software : RendererChoice::automatic).run();
}

}  // namespace

void run_title(const WindowOptions& window) {
    run_window(window, Stay{});
}

void run_play(const GameOptions& game, const WindowOptions& window) {
    const Setup setup = make_setup(game);
    if (!game.seed) {
        fmt::print("Seed {}\n", setup.seed);
        std::fflush(stdout);
    }
    run_window(window, OpenGame{setup});
}

}  // namespace pong
