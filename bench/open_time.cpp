// open_time REPLAY drops a file on the game, with no window, and works as the game loop does. It prints the
// longest frame and then the whole time, in seconds.

#include <chrono>
#include <iostream>

#include "sdl/glyphs.hpp"
#include "ui/screen_stack.hpp"

int main(int argc, char** argv) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    if (argc != 2) return 2;
    pong::ScreenStack screens({.profile = pong::Profile(), .font = std::make_shared<pong::Glyphs>()});
    screens.draw(1);

    const Clock::time_point start = Clock::now();
    Clock::time_point frame_start = start;
    Seconds longest{};
    screens.handle(pong::FileDropped{argv[1]});
    for (; screens.app().job; frame_start = Clock::now()) {
        while (screens.work() && Clock::now() - frame_start < Seconds(0.02)) {
        }
        screens.draw(1);
        longest = std::max<Seconds>(longest, Clock::now() - frame_start);
    }
    std::cout << longest.count() << ' ' << Seconds(Clock::now() - start).count() << '\n';
    return screens.top().game() != nullptr ? 0 : 1;
}
