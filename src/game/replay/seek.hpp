#pragma once

#include <map>

#include "game/replay/playback.hpp"

namespace pong {

/// A few states that recent seeks passed through, so that a step back need not start from a checkpoint.
class Snapshots {
public:
    void keep(const Match& match);
    void forget_from(Tick tick);

    /// The latest that is not after this tick, or null.
    const Match* latest(Tick tick) const;

private:
    std::map<Tick, Match> by_tick_;
};

/// A seek that is made a slice at a time, on a playback of its own. In a crowd a whole one takes seconds.
class Seek {
public:
    Seek(Playback from, Tick target, Snapshots& snapshots);

    /// Plays on for about this much work (see `work_of_tick`), and for at least one tick.
    void advance(Tick work = work_per_slice);

    bool has_arrived() const { return playback_.match().tick == target_; }
    double share_done() const { return share_between(start_, target_, playback_.match().tick); }
    Playback& playback() { return playback_; }

private:
    Playback playback_;
    Snapshots& snapshots_;
    Tick target_;
    Tick start_ = 0;
};

}  // namespace pong
