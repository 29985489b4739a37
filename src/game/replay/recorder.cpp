#include "game/replay/recorder.hpp"

#include "game/replay/file_size.hpp"

namespace pong {
namespace {

Checkpoint checkpoint_of(Match match) {
    match.world.barriers = std::vector<Barrier>();
    return {std::move(match)};
}

/// Every ten seconds and at each serve, but more rarely in a crowd, which makes a checkpoint large.
bool is_checkpoint_due(const Match& match, const Events& events, Tick since_last) {
    const Tick crowding = 1 + std::ssize(match.world.balls) / 500;
    return since_last >= crowding * (events.served ? ticks_per_second / 2 : 10 * ticks_per_second);
}

}  // namespace

Recorder::Recorder(const Session& session)
    : replay_{session.setup}, bytes_(bytes_to_keep_free(session.setup.court)) {
    // Room for a long match, so that its ticks need not allocate for their inputs.
    for (auto& changes : replay_.inputs) changes.reserve(8192);
    add_checkpoint(checkpoint_of(session.match));
}

void Recorder::add_tick(const Session& session) {
    if (is_full()) return;
    const Match& match = session.match;
    for (const Player player : both_players) {
        const Input& input = session.inputs[player];
        std::vector<InputChange>& changes = replay_.inputs[player];
        if (input == (changes.empty() ? Input{} : changes.back().input)) continue;
        changes.push_back({match.tick - 1, input});
        bytes_ += bytes_of_last_row(changes);
    }
    if (is_full() || is_checkpoint_due(match, session.events, match.tick - replay_.length()))
        add_checkpoint(checkpoint_of(match));
    keep_spares(match);
}

void Recorder::keep_spares(const Match& match) {
    constexpr Tick longest_seek = 63'000'000;  // balls times ticks: a quarter of the usual gap at 10,000
    const Tick last = std::max(replay_.length(), last_spare_);
    if ((match.tick - last) * std::ssize(match.world.balls) >= longest_seek) {
        spare_bytes_ += bytes_of(spares_.emplace_back(checkpoint_of(match)));
        last_spare_ = match.tick;
    }
    fit_spares();
}

void Recorder::fit_spares() {
    while (!spares_.empty() && bytes_ + spare_bytes_ >= most_replay_megabytes << 20U) drop_spare();
}

void Recorder::drop_spare() {
    spare_bytes_ -= bytes_of(spares_.back());
    spares_.pop_back();
}

void Recorder::add_edit(const Match& match) {
    if (is_full()) return;
    // A drag is many edits at one tick, and only the last of them matters.
    if (replay_.checkpoints.back().is_edit && replay_.length() == match.tick) drop_checkpoint();
    add_checkpoint(checkpoint_of(match));
    replay_.checkpoints.back().is_edit = true;
    fit_spares();
}

void Recorder::cut(Tick tick) {
    while (replay_.length() > tick) drop_checkpoint();
    while (!spares_.empty() && spares_.back().tick() > tick) drop_spare();
    last_spare_ = std::min(last_spare_, tick);
    for (std::vector<InputChange>& changes : replay_.inputs) {
        while (!changes.empty() && changes.back().tick >= tick) {
            bytes_ -= bytes_of_last_row(changes);
            changes.pop_back();
        }
    }
}

Replay Recorder::replay(const Match& now) const {
    Replay replay = replay_;
    for (const Checkpoint& spare : spares_) {  // each goes before any edit that was made at its tick
        replay.checkpoints.insert(
            std::ranges::lower_bound(replay.checkpoints, spare.tick(), {}, &Checkpoint::tick), spare);
    }
    if (!is_full() && replay.length() < now.tick) replay.checkpoints.push_back(checkpoint_of(now));
    replay.is_cut_short = replay.length() < now.tick;
    return replay;
}

void Recorder::add_checkpoint(const Checkpoint& checkpoint) {
    bytes_ += bytes_of(replay_.checkpoints.emplace_back(checkpoint));
}

void Recorder::drop_checkpoint() {
    bytes_ -= bytes_of(replay_.checkpoints.back());
    replay_.checkpoints.pop_back();
}

}  // namespace pong
