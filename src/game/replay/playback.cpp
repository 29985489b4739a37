#include "game/replay/playback.hpp"

namespace pong {
namespace {

struct RecordedInput : InputSource {
    explicit RecordedInput(std::vector<InputChange> recorded) : changes(std::move(recorded)) {}

    Input decide(const Court& /*court*/, const Match& match) override {
        const auto next = std::ranges::upper_bound(changes, match.tick, {}, &InputChange::tick);
        return next == changes.begin() ? Input{} : std::prev(next)->input;
    }

    std::vector<InputChange> changes;
};

}  // namespace

Playback::Playback(Replay replay)
    : replay_(std::move(replay)),
      session_(replay_.setup, {{std::make_shared<RecordedInput>(replay_.inputs[Player::one]),
                                std::make_shared<RecordedInput>(replay_.inputs[Player::two])}}) {
    meet_checkpoints();
}

void Playback::tick() {
    if (session_.is_over()) {
        // Changed physics has ended the game too soon. Time goes on, as far as the next checkpoint.
        ++session_.match.tick;
        session_.events = {};
    } else {
        session_.tick();
    }
    meet_checkpoints();
}

void Playback::seek(Tick target) {
    target = std::clamp(target, Tick{0}, replay_.length());
    const Checkpoint& start =
        *std::prev(std::ranges::upper_bound(replay_.checkpoints, target, {}, &Checkpoint::tick));
    if (match().tick > target || match().tick < start.tick()) {
        restore(start);
        session_.events = {};
    }
    while (match().tick < target) tick();
}

void Playback::restore(const Checkpoint& checkpoint) {
    session_.match = checkpoint.match;
    session_.match.world.barriers = replay_.setup.court.world.barriers;
}

void Playback::meet_checkpoints() {
    const std::vector<Checkpoint>& all = replay_.checkpoints;
    for (const Checkpoint& checkpoint : std::ranges::equal_range(all, match().tick, {}, &Checkpoint::tick)) {
        if (hash(checkpoint.match) == hash(match())) continue;
        const auto index = static_cast<std::size_t>(&checkpoint - all.data());
        if (!checkpoint.is_edit) divergence_ = std::min(index, divergence_.value_or(index));
        restore(checkpoint);
    }
}

}  // namespace pong
