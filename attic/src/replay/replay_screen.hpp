#pragma once

#include <set>

#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

class ReplayedGame : public RecordedGame {
public:
    explicit ReplayedGame(Replay recording)
        : RecordedGame(Audience::spectator), playback_(std::move(recording)) {}

    const Session& session() const override { return playback_.session(); }
    bool has_ended() const override { return playback_.has_ended(); }
    Replay replay() const override { return playback_.replay(); }
    Playback playback() const override { return playback_; }
    void go_to(const Playback& place) override;

    bool has_diverged() const { return playback_.divergence().has_value(); }
    Tick length() const { return playback_.replay().length(); }

private:
    void advance() override { playback_.tick(); }

    Playback playback_;
};

/// Watching a replay.
class ReplayScreen : public Screen {
public:
    explicit ReplayScreen(Replay replay, Tick start = 0);

    Navigation enter(AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

    const ReplayedGame& game() const { return *game_; }

private:
    void seek(Tick target, AppState& app);
    void try_ahead(Tick work);
    void draw_timeline(Canvas& canvas) const;

    std::shared_ptr<ReplayedGame> game_;
    Tick start_;
    std::set<Tick> marks_;
    Playback trial_;  // runs ahead, since jumping about would miss a difference from the recording
    Tick trial_work_left_ = 64 * work_per_slice;
    int doublings_ = 0;  // of the speed
    bool is_scrubbing_ = false;
};

}  // namespace pong
