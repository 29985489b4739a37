#pragma once

#include "game/replay/replay.hpp"

namespace pong {

/// A match together with its past. It either records new ticks or plays recorded ones.
class Timeline {
public:
    /// Recording stops when its file could pass this size: after hours, in an ordinary match.
    static constexpr std::size_t most_bytes = std::size_t{14} << 20U;

    explicit Timeline(const Setup& setup);
    explicit Timeline(Replay replay);

    /// Plays a new tick. Anything recorded beyond the present must have been `cut`.
    void record(const Inputs& inputs);

    /// Replaces the world by hand, and records that.
    void edit(const World& world);

    /// Plays the next recorded tick. Where the match differs from a checkpoint, the checkpoint wins.
    void play();

    /// Goes to a recorded tick, by way of the last checkpoint before it.
    void seek(Tick tick);

    /// Forgets all that is after the present.
    void cut();

    /// All that has been recorded, as a replay that is complete in itself.
    Replay replay() const;

    const Setup& setup() const { return replay_.setup; }
    const Match& match() const { return match_; }
    const Events& events() const { return events_; }
    const std::vector<Checkpoint>& checkpoints() const { return replay_.checkpoints; }
    Tick length() const { return length_; }
    bool is_full() const { return bytes_ >= most_bytes; }

    /// The first checkpoint at which playing was found to differ from the recording.
    std::optional<std::size_t> divergence() const { return divergence_; }

private:
    void add_checkpoint(bool is_edit);
    void restore(const Checkpoint& checkpoint);
    void meet_checkpoints();

    Replay replay_;
    Match match_;
    Events events_;
    Tick length_ = 0;
    std::size_t bytes_ = 0;  // the most that the file can take so far
    std::optional<std::size_t> divergence_;
};

}  // namespace pong
