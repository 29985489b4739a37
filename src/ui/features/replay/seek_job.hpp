#pragma once

#include <functional>

#include "ui/kit/words.hpp"
#include "ui/long_job.hpp"
#include "ui/play/game_on_screen.hpp"

namespace pong {

/// Takes a game to another tick. The game is not touched until the seek has arrived.
class SeekJob : public LongJob {
public:
    SeekJob(RecordedGame& game, Playback from, Tick target, std::function<void()> on_arrival = {})
        : game_(game),
          is_back_(target < game.match().tick),
          seek_(std::move(from), target, game.snapshots),
          on_arrival_(std::move(on_arrival)) {}

    std::optional<double> advance(AppState& /*app*/) override {
        seek_.advance();
        if (!seek_.has_arrived()) return seek_.share_done();
        game_.go_to(seek_.playback());
        if (on_arrival_) on_arrival_();
        return std::nullopt;
    }

    std::string label() const override { return is_back_ ? tr("Rewinding") : tr("Winding on"); }

private:
    RecordedGame& game_;
    bool is_back_;
    Seek seek_;
    std::function<void()> on_arrival_;
};

}  // namespace pong
