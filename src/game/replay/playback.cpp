#include "game/replay/playback.hpp"

namespace pong {
namespace {

struct RecordedInput : InputSource {
    explicit RecordedInput(std::shared_ptr<const Replay> recorded, Player seat)
        : replay(std::move(recorded)), player(seat) {}

    Input decide(const Court& /*court*/, const Match& match) override {
        const std::vector<InputChange>& changes = replay->inputs[player];
        const auto next = std::ranges::upper_bound(changes, match.tick, {}, &InputChange::tick);
        return next == changes.begin() ? Input{} : std::prev(next)->input;
    }

    std::shared_ptr<const Replay> replay;
    Player player;
};

}  // namespace

Playback::Playback(Replay replay)
    : replay_(std::make_shared<const Replay>(std::move(replay))),
      session_(replay_->setup, {{std::make_shared<RecordedInput>(replay_, Player::one),
                                 std::make_shared<RecordedInput>(replay_, Player::two)}}) {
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
    target = std::clamp(target, Tick{0}, replay_->length());
    approach(target);
    while (match().tick < target) tick();
}

void Playback::approach(Tick target) {
    const Checkpoint& start =
        *std::prev(std::ranges::upper_bound(replay_->checkpoints, target, {}, &Checkpoint::tick));
    if (match().tick > target || match().tick < start.tick()) {
        restore(start);
        session_.events = {};
    }
}

void Playback::resume_from(const Match& snapshot) {
    session_.match = snapshot;
    session_.events = {};
}

void Playback::restore(const Checkpoint& checkpoint) {
    session_.match = checkpoint.match;
    session_.match.world.barriers = replay_->setup.court.world.barriers;
    session_.match.world.tick = checkpoint.tick();
}

void Playback::meet_checkpoints() {
    const std::vector<Checkpoint>& all = replay_->checkpoints;
    for (const Checkpoint& checkpoint : std::ranges::equal_range(all, match().tick, {}, &Checkpoint::tick)) {
        if (hash(checkpoint.match) == hash(match())) continue;
        const auto index = static_cast<std::size_t>(&checkpoint - all.data());
        if (!checkpoint.is_edit) divergence_ = std::min(index, divergence_.value_or(index));
        restore(checkpoint);
    }
}

}  // namespace pong
