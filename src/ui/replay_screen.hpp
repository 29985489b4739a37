#pragma once

#include "ui/lab.hpp"
#include "ui/next.hpp"

namespace pong {

/// Watching a replay.
class ReplayScreen {
public:
    ReplayScreen(Replay replay, const Shell& shell);

    Next handle(const Command& command, Shell& shell);
    void tick(Shell& shell);
    double pace(const Shell& shell) const;
    void draw(Canvas& canvas, const Shell& shell, double blend) const;
    std::vector<Hint> hints(const Shell& shell) const;

    const Game& game() const { return game_; }

private:
    void jump(int way);
    void draw_timeline(Canvas& canvas) const;

    Game game_;
    std::vector<Tick> marks_;  // where a jump lands: the start, each serve, and the end
    bool differs_ = false;
    std::optional<Lab> lab_;
    int doublings_ = 0;  // of the speed
    bool is_paused_ = false;
    bool is_scrubbing_ = false;
};

}  // namespace pong
