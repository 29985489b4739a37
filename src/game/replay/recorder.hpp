#pragma once

#include "game/replay/replay.hpp"
#include "game/session.hpp"

namespace pong {

/// Watches a session from its start, and writes down what is needed to play it again.
class Recorder {
public:
    explicit Recorder(const Session& session);

    /// Call after each tick.
    void add_tick(const Session& session);

    /// Call after changing the match by hand.
    void add_edit(const Match& match);

    /// Forgets all that is after this tick, which frees the room that it took.
    void cut(Tick tick);

    /// All that has been recorded, as a replay that is complete in itself.
    Replay replay(const Match& now) const;

    /// Recording stops when its file could pass the limit: after hours, in an ordinary match.
    bool is_full() const { return bytes_ >= most_replay_megabytes << 20U; }

private:
    void add_checkpoint(const Checkpoint& checkpoint);
    void drop_checkpoint();
    void keep_spares(const Match& match);
    void fit_spares();
    void drop_spare();

    Replay replay_;
    std::size_t bytes_ = 0;  // the most that the file can take so far

    // More checkpoints, for quicker seeks in a crowd. They have only the room that the game does not need.
    std::vector<Checkpoint> spares_;
    std::size_t spare_bytes_ = 0;
    Tick last_spare_ = 0;  // even if it found no room
};

}  // namespace pong
