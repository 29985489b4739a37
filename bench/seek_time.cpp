// seek_time REPLAY prints the longest of 40 jumps to random ticks, in seconds.

#include <chrono>
#include <iostream>

#include "game/replay/playback.hpp"
#include "storage/exports/replay_file.hpp"

int main(int argc, char** argv) {
    using Clock = std::chrono::steady_clock;
    if (argc != 2) return 2;
    pong::Playback playback(pong::load_replay(argv[1]));
    pong::Random random;
    Clock::duration longest{};
    for (int jump = 0; jump < 40; ++jump) {
        const Clock::time_point start = Clock::now();
        playback.seek(
            static_cast<pong::Tick>(random.between(0, static_cast<double>(playback.replay().length()))));
        longest = std::max(longest, Clock::now() - start);
    }
    std::cout << std::chrono::duration<double>(longest).count() << '\n';
}
