#pragma once

#include <functional>
#include <set>

#include "ui/app_state.hpp"
#include "ui/kit/words.hpp"
#include "ui/play/game_on_screen.hpp"

// Going to another moment of a game, over as many frames as that takes.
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

/// The places to stop at that the checkpoints tell of: the start, serves, and the end.
std::set<Tick> marks_of(const Replay& replay);

enum class Jump { back, forward };

/// Goes to the point before or after the present one. A point can come and go between two checkpoints, so it
/// also looks through the play between the marks.
std::shared_ptr<LongJob> jump_job(RecordedGame& game, const std::set<Tick>& marks, Jump jump);

}  // namespace pong
