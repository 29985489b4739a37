#include "game/replay/timeline.hpp"

namespace pong {
namespace {

constexpr std::size_t bytes_per_change = 26;
constexpr std::size_t bytes_per_drop = 20;
constexpr std::size_t bytes_per_checkpoint = 1200;
constexpr std::size_t bytes_per_ball = 150;

Tick tick_of(const Checkpoint& checkpoint) {
    return checkpoint.match.tick;
}

Checkpoint checkpoint_of(Match match, bool is_edit) {
    match.world.barriers = std::vector<Barrier>();
    return {std::move(match), is_edit};
}

std::size_t bytes_of(const Checkpoint& checkpoint) {
    return bytes_per_checkpoint + bytes_per_ball * checkpoint.match.world.balls.size();
}

/// Every ten seconds and at each serve, but more rarely in a crowd, which makes a checkpoint large.
bool is_checkpoint_due(const Match& match, const Events& events, Tick since_last) {
    const Tick crowding = 1 + std::ssize(match.world.balls) / 500;
    return since_last >= crowding * (events.served ? ticks_per_second / 2 : 10 * ticks_per_second);
}

Input input_at(const std::vector<InputChange>& changes, Tick tick) {
    const auto next = std::ranges::upper_bound(changes, tick, {}, &InputChange::tick);
    return next == changes.begin() ? Input{} : std::prev(next)->input;
}

}  // namespace

Timeline::Timeline(const Setup& setup)
    : replay_{setup}, match_(start_match(setup.court, static_cast<std::uint64_t>(setup.seed))) {
    // Room for a long match, so that its ticks need not allocate for their inputs.
    for (auto& changes : replay_.inputs) changes.reserve(8192);
    add_checkpoint(false);
}

Timeline::Timeline(Replay replay)
    : replay_(std::move(replay)),
      match_(start_match(setup().court, static_cast<std::uint64_t>(setup().seed))),
      length_(replay_.length()) {
    meet_checkpoints();
}

void Timeline::record(const Inputs& inputs) {
    const Tick tick = match_.tick;
    step(setup().court, match_, inputs, events_);
    if (match_.tick == tick || is_full()) return;

    length_ = match_.tick;
    for (const Player player : both_players) {
        std::vector<InputChange>& changes = replay_.inputs[player];
        if (inputs[player] == (changes.empty() ? Input{} : changes.back().input)) continue;
        changes.push_back({tick, inputs[player]});
        bytes_ += bytes_per_change + (inputs[player].drop == Drop{} ? 0 : bytes_per_drop);
    }
    if (is_full() || is_checkpoint_due(match_, events_, length_ - tick_of(checkpoints().back())))
        add_checkpoint(false);
}

void Timeline::edit(const World& world) {
    match_.world = world;
    events_.contacts.clear();
    if (is_full()) return;
    // A drag is many edits at one tick, and only the last of them matters.
    if (checkpoints().back().is_edit && tick_of(checkpoints().back()) == match_.tick) {
        bytes_ -= bytes_of(checkpoints().back());
        replay_.checkpoints.pop_back();
    }
    add_checkpoint(true);
}

void Timeline::play() {
    const Tick tick = match_.tick;
    step(setup().court, match_,
         {{input_at(replay_.inputs[Player::one], tick), input_at(replay_.inputs[Player::two], tick)}},
         events_);
    match_.tick = tick + 1;  // even if changed physics has ended the game too soon
    meet_checkpoints();
}

void Timeline::seek(Tick tick) {
    tick = std::clamp(tick, Tick{0}, length_);
    const Checkpoint& start = *std::prev(std::ranges::upper_bound(checkpoints(), tick, {}, tick_of));
    if (match_.tick > tick || match_.tick < tick_of(start)) {
        restore(start);
        events_ = {};
    }
    while (match_.tick < tick) play();
}

void Timeline::cut() {
    length_ = match_.tick;
    while (tick_of(checkpoints().back()) > length_) replay_.checkpoints.pop_back();
    for (std::vector<InputChange>& changes : replay_.inputs) {
        while (!changes.empty() && changes.back().tick >= length_) changes.pop_back();
    }
}

Replay Timeline::replay() const {
    Replay replay = replay_;
    if (replay.length() < length_) replay.checkpoints.push_back(checkpoint_of(match_, false));
    return replay;
}

void Timeline::add_checkpoint(bool is_edit) {
    bytes_ += bytes_of(replay_.checkpoints.emplace_back(checkpoint_of(match_, is_edit)));
}

void Timeline::restore(const Checkpoint& checkpoint) {
    match_ = checkpoint.match;
    match_.world.barriers = setup().court.world.barriers;
}

void Timeline::meet_checkpoints() {
    for (const Checkpoint& checkpoint : std::ranges::equal_range(checkpoints(), match_.tick, {}, tick_of)) {
        if (hash(checkpoint.match) == hash(match_)) continue;
        const auto index = static_cast<std::size_t>(&checkpoint - checkpoints().data());
        if (!checkpoint.is_edit) divergence_ = std::min(index, divergence_.value_or(index));
        restore(checkpoint);
    }
}

}  // namespace pong
