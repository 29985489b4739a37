#pragma once

#include "game/replay/playback.hpp"

namespace pong {

/// A stretch of a replay.
struct TickRange {
    Tick from = 0;
    Tick to = 0;

    Tick length() const { return to - from; }
    bool operator==(const TickRange&) const = default;
};

/// The last ten seconds, or all of a shorter replay.
TickRange ending_of(const Replay& replay);

/// Finds the longest rally, from just before its serve until its point has been seen. A game that is not
/// played for points, or that had no return, has its ending in place of one.
class BestRallySearch {
public:
    explicit BestRallySearch(Playback playback);

    /// Plays a slice of the game, and gives the rally once it is known.
    std::optional<TickRange> advance();

    double share_done() const {
        return share_between(0, playback_.replay().length(), playback_.match().tick);
    }

private:
    bool is_past_it(const Match& match) const;

    Playback playback_;
    int returns_;  // of the best rally
    Tick served_at_ = 0;
};

}  // namespace pong
