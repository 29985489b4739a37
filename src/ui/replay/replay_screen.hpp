#pragma once

#include "game/replay/playback.hpp"
#include "ui/match/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

class ReplayedGame : public RecordedGame {
public:
    explicit ReplayedGame(Replay recording)
        : RecordedGame(Audience::spectator), playback_(std::move(recording)) {}

    const Session& session() const override { return playback_.session(); }
    bool has_ended() const override { return playback_.has_ended(); }
    Replay replay() const override { return playback_.replay(); }
    void seek(Tick target) override;

    const Playback& playback() const { return playback_; }
    Tick length() const { return playback_.replay().length(); }

private:
    void advance() override { playback_.tick(); }

    Playback playback_;
};

/// Watching a replay.
class ReplayScreen : public Screen {
public:
    explicit ReplayScreen(Replay replay);

    Navigation enter(AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override { game_->tick(app); }
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

    const ReplayedGame& game() const { return *game_; }

private:
    void jump(int way);
    void draw_timeline(Canvas& canvas) const;

    std::shared_ptr<ReplayedGame> game_;
    std::vector<Tick> marks_;  // where a jump lands: the start, each serve, and the end
    bool differs_ = false;
    int doublings_ = 0;  // of the speed
    bool is_scrubbing_ = false;
};

}  // namespace pong
