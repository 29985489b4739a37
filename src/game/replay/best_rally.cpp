#include "game/replay/best_rally.hpp"

namespace pong {

TickRange ending_of(const Replay& replay) {
    return {std::max(replay.length() - Tick{10} * ticks_per_second, Tick{0}), replay.length()};
}

/// The checkpoints tell roughly where it ends, so only the play after one of them is needed.
BestRallySearch::BestRallySearch(Playback playback)
    : playback_(std::move(playback)), returns_(playback_.replay().checkpoints.back().match.longest_rally) {
    Tick start = 0;
    for (const Checkpoint& checkpoint : playback_.replay().checkpoints) {
        if (is_past_it(checkpoint.match)) break;
        start = checkpoint.tick();
    }
    playback_.seek(start);
    served_at_ = std::min(playback_.match().serve_tick, start);
}

bool BestRallySearch::is_past_it(const Match& match) const {
    return match.longest_rally >= returns_ && (match.phase != Phase::rally || match.rally < returns_);
}

std::optional<TickRange> BestRallySearch::advance() {
    const Replay& replay = playback_.replay();
    if (returns_ == 0 || scoring(replay.setup.court) != Scoring::points) return ending_of(replay);
    const Match& match = playback_.match();
    for (Tick work = work_per_slice; !playback_.has_ended() && !is_past_it(match); playback_.tick()) {
        if (work <= 0) return std::nullopt;
        if (match.phase == Phase::rally) served_at_ = std::min(match.serve_tick, match.tick);
        work -= work_of_tick(match);
    }
    return TickRange{std::max(served_at_ - ticks_per_second / 4, Tick{0}),
                     std::min(match.tick + 3 * ticks_per_second / 4, replay.length())};
}

}  // namespace pong
