#pragma once

#include "game/replay/replay.hpp"
#include "game/session.hpp"

namespace pong {

/// A session with a replay's inputs in its seats. Where the match differs from a checkpoint, the checkpoint
/// wins.
class Playback {
public:
    explicit Playback(Replay replay);

    void tick();

    /// Goes to a recorded tick, by way of the last checkpoint before it.
    void seek(Tick target);

    const Replay& replay() const { return replay_; }
    const Session& session() const { return session_; }
    const Match& match() const { return session_.match; }
    bool has_ended() const { return match().tick == replay_.length(); }

    /// The first checkpoint at which playing was found to differ from the recording.
    std::optional<std::size_t> divergence() const { return divergence_; }

private:
    void restore(const Checkpoint& checkpoint);
    void meet_checkpoints();

    Replay replay_;
    Session session_;
    std::optional<std::size_t> divergence_;
};

}  // namespace pong
