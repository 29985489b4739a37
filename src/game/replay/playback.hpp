#pragma once

#include "game/replay/replay.hpp"
#include "game/session.hpp"

namespace pong {

/// A session with a replay's inputs in its seats. Where the match differs from a checkpoint, the checkpoint
/// wins. Copies share the replay, so a copy costs only its match.
class Playback {
public:
    explicit Playback(Replay replay);

    void tick();

    /// Goes to a recorded tick, by way of the last checkpoint before it.
    void seek(Tick target);

    /// The part of a seek that takes no time: goes to the last checkpoint before `target`, unless it is
    /// nearer already.
    void approach(Tick target);

    /// Goes to a state that a playback of this game has been in.
    void resume_from(const Match& snapshot);

    const Replay& replay() const { return *replay_; }
    const Session& session() const { return session_; }
    const Match& match() const { return session_.match; }
    bool has_ended() const { return match().tick == replay_->length(); }

    /// The first checkpoint at which playing was found to differ from the recording.
    std::optional<std::size_t> divergence() const { return divergence_; }

private:
    void restore(const Checkpoint& checkpoint);
    void meet_checkpoints();

    std::shared_ptr<const Replay> replay_;
    Session session_;
    std::optional<std::size_t> divergence_;
};

/// How far `now` is from `start` to `end`, from 0 to 1.
inline double share_between(Tick start, Tick end, Tick now) {
    return start == end ? 1 : static_cast<double>(now - start) / static_cast<double>(end - start);
}

/// Roughly what a tick costs, in units of moving one ball across an empty court.
inline Tick work_of_tick(const Match& match) {
    return 16 + std::ssize(match.world.balls) * (1 + std::ssize(match.world.barriers) / 4);
}

/// As much of that work as takes a few milliseconds.
inline constexpr Tick work_per_slice = 40'000;

}  // namespace pong
