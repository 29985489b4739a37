#pragma once

#include "ui/lab/lab_screen.hpp"
#include "ui/navigation.hpp"

namespace pong {

/// Watching a replay.
class ReplayScreen {
public:
    ReplayScreen(Replay replay, const AppState& app);

    Navigation handle(const Command& command, AppState& app);
    void tick(AppState& app);
    double pace(const AppState& app) const;
    void draw(Canvas& canvas, const AppState& app, double blend) const;
    std::vector<Hint> hints(const AppState& app) const;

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
