#pragma once

#include <set>

#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

class ReplayedGame : public RecordedGame {
public:
    explicit ReplayedGame(Playback place)
        : RecordedGame(place.replay().setup.court, Audience::spectator), playback_(std::move(place)) {}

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

/// The court under its top bar, and at the end the result. The viewer and its clips both look like this.
void show_replayed_game(Page& page, const Box& area, const ReplayedGame& game, double blend, AppState& app);

/// Watching a replay.
class ReplayScreen : public Screen {
public:
    ReplayScreen(Replay replay, AppState& app, Tick start = 0);

    void show(Page& page, double blend) override;
    void enter() override;
    void tick() override;
    double pace() const override;
    InputMode input_mode() const override;
    bool shows_a_game() const override { return true; }
    const ReplayedGame* game() const override { return game_.get(); }

private:
    void show_timeline(Page& page, Box row);
    void show_transport(Page& page, Box row);
    std::vector<Button> other_buttons();
    void play_or_pause();
    void scrub(DragStage stage, double share);
    void seek(Tick target);
    void try_ahead(Tick work);

    std::shared_ptr<ReplayedGame> game_;
    Tick start_;
    std::set<Tick> marks_;
    Playback trial_;  // runs ahead, since jumping about would miss a difference from the recording
    Tick trial_work_left_ = 64 * work_per_slice;
    int doublings_ = 0;                // of the speed
    std::optional<Tick> scrubbed_to_;  // while the timeline is held
};

}  // namespace pong
