#pragma once

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace pong {

/// Real time, for the game loop.
class FrameTimer {
public:
    /// Seconds since the last lap.
    double lap() {
        const Clock::time_point before = std::exchange(last_lap_, Clock::now());
        return Seconds(last_lap_ - before).count();
    }

    double since_lap() const { return Seconds(Clock::now() - last_lap_).count(); }

    /// Keeps frames to a steady beat. After a late frame the beat starts afresh, and does not hurry to catch
    /// up.
    void wait_for_next_frame(double frame_seconds) {
        beat_ = std::max(beat_ + std::chrono::duration_cast<Clock::duration>(Seconds(frame_seconds)),
                         Clock::now());
        std::this_thread::sleep_until(beat_);
    }

private:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    Clock::time_point last_lap_ = Clock::now();
    Clock::time_point beat_ = last_lap_;
};

}  // namespace pong
