// Ticks and draws an hour of the title's demo without waiting between frames.
// After each ten minutes of it, prints the most memory used so far, in KiB.

#include <sys/resource.h>

#include <iostream>

#include "sdl/glyphs.hpp"
#include "sdl/renderer.hpp"
#include "sdl/window.hpp"
#include "ui/screen_stack.hpp"

int main() {
    pong::ScreenStack screens(
        pong::AppState{.profile = pong::Profile(pong::FilePath()), .font = std::make_shared<pong::Glyphs>()});
    const pong::Window window(screens.app().settings, pong::RendererChoice::software);
    screens.resize(window.canvas_size());
    pong::Renderer renderer(window);
    constexpr int frames_per_minute = 60 * 60;
    for (int frame = 1; frame <= 60 * frames_per_minute; ++frame) {
        screens.tick();
        screens.tick();
        renderer.draw(screens.draw(1));
        rusage usage{};
        if (frame % (10 * frames_per_minute) == 0 && getrusage(RUSAGE_SELF, &usage) == 0)
            std::cout << usage.ru_maxrss << '\n';
    }
}
