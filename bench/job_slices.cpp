// job_slices REPLAY drops a file on the game, with no window. It prints the longest stretch of work that a
// frame would have to wait for, and then the whole time, in seconds.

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
    screens.handle(pong::FileDropped{argv[1]});
    Seconds longest = Clock::now() - start;
    for (bool has_more = true; has_more;) {
        const Clock::time_point slice_start = Clock::now();
        has_more = screens.work();
        longest = std::max<Seconds>(longest, Clock::now() - slice_start);
    }
    std::cout << longest.count() << ' ' << Seconds(Clock::now() - start).count() << '\n';
    return screens.top().game() != nullptr ? 0 : 1;
}
