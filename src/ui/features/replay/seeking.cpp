#include "ui/features/replay/seeking.hpp"

namespace pong {
namespace {

/// A serve, or a goal after which other balls play on.
bool starts_a_point(const Session& session) {
    const std::optional<Ruling>& ruling = session.events.ruling;
    return session.match.tick == session.match.serve_tick ||
           (ruling && ruling->scorer && session.match.phase == Phase::rally);
}

/// Plays from `start` to `end`. Forward, it lands on the first point that starts on the way, or else on the
/// end; back, on the last, or else on the start.
class PointSearch : public LongJob {
public:
    PointSearch(RecordedGame& game, Tick start, Tick end, Jump jump)
        : game_(game), seek_(game.playback(), start, game.snapshots), start_(start), end_(end), jump_(jump) {}

    std::optional<double> advance(AppState& /*app*/) override {
        Playback& cursor = seek_.playback();
        if (!landing_) {
            seek_.advance();
            if (!seek_.has_arrived()) return 0;
            landing_ = cursor;
        }
        for (Tick work = work_per_slice; cursor.match().tick < end_; work -= work_of_tick(cursor.match())) {
            if (work <= 0) return share_between(start_, end_, cursor.match().tick);
            cursor.tick();
            if (!starts_a_point(cursor.session())) continue;
            if (jump_ == Jump::forward) break;
            landing_ = cursor;
        }
        game_.go_to(jump_ == Jump::forward ? cursor : *landing_);
        return std::nullopt;
    }

    std::string label() const override { return tr("Finding the point"); }

private:
    RecordedGame& game_;
    Seek seek_;  // to the start
    Tick start_;
    Tick end_;
    Jump jump_;
    std::optional<Playback> landing_;
};

}  // namespace

std::set<Tick> marks_of(const Replay& replay) {
    std::set<Tick> marks{0, replay.length()};
    for (const Checkpoint& checkpoint : replay.checkpoints) {
        if (scoring(replay.setup.court) == Scoring::points) {
            marks.insert(std::min(checkpoint.match.serve_tick, replay.length()));
        } else if (!checkpoint.is_edit) {
            marks.insert(checkpoint.tick());  // a game of survival is all one point
        }
    }
    return marks;
}

std::shared_ptr<LongJob> jump_job(RecordedGame& game, const std::set<Tick>& marks, Jump jump) {
    const Tick now = game.match().tick;
    Tick start = now;
    Tick end = now;
    if (jump == Jump::back) {
        // Just after a mark, back means the one before it, as on a music player. A pause needs no such grace.
        end = std::max(now - (game.is_paused ? 1 : ticks_per_second / 2), Tick{0});
        start = *std::prev(marks.upper_bound(end));
    } else if (const auto next = marks.upper_bound(now); next != marks.end()) {
        end = *next;
    }
    if (scoring(game.court()) == Scoring::points)
        return std::make_shared<PointSearch>(game, start, end, jump);
    return std::make_shared<SeekJob>(game, game.playback(), jump == Jump::back ? start : end);
}

}  // namespace pong
