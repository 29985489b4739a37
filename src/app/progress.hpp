#pragma once

#include <fmt/format.h>

#include <chrono>
#include <cstdio>

#include "app/standard_streams.hpp"
#include "pong/game/match.hpp"

namespace pong {

/// A line on standard error that says how far a long run has got. It shows only on a terminal.
class Progress {
public:
    explicit Progress(int games) : games_(games) {}

    void show(std::int64_t played, Tick tick) {
        if (!is_terminal_ || Clock::now() < due_) return;
        due_ = Clock::now() + std::chrono::milliseconds(200);
        is_shown_ = true;
        fmt::print(stderr, "\r{:60}\rGame {} of {}, {} s in", "", played + 1, games_,
                   tick / ticks_per_second);
    }

    void erase() const {
        if (is_shown_) fmt::print(stderr, "\r{:60}\r", "");
    }

private:
    using Clock = std::chrono::steady_clock;

    int games_;
    bool is_terminal_ = is_standard_error_a_terminal();
    bool is_shown_ = false;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
};

}  // namespace pong
