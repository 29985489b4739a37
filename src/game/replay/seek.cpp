#include "game/replay/seek.hpp"

#include <bit>

namespace pong {
namespace {

constexpr std::size_t most_snapshots = 24;  // 12 MB at 10,000 balls

}  // namespace

void Snapshots::keep(const Match& match) {
    by_tick_.insert_or_assign(match.tick, match);
    if (by_tick_.size() > most_snapshots) by_tick_.erase(by_tick_.begin());
}

void Snapshots::forget_from(Tick tick) {
    by_tick_.erase(by_tick_.lower_bound(tick), by_tick_.end());
}

const Match* Snapshots::latest(Tick tick) const {
    const auto later = by_tick_.upper_bound(tick);
    return later == by_tick_.begin() ? nullptr : &std::prev(later)->second;
}

Seek::Seek(Playback from, Tick target, Snapshots& snapshots)
    : playback_(std::move(from)),
      snapshots_(snapshots),
      target_(std::clamp(target, Tick{0}, playback_.replay().length())) {
    playback_.approach(target_);
    snapshots_.forget_from(target_ + 1);
    const Match* snapshot = snapshots_.latest(target_);
    if (snapshot != nullptr && snapshot->tick > playback_.match().tick) playback_.resume_from(*snapshot);
    start_ = playback_.match().tick;
}

void Seek::advance(Tick work) {
    while (work > 0 && !has_arrived()) {
        work -= work_of_tick(playback_.match());
        playback_.tick();
        // Kept 4, 8, 16... ticks short of the target, a few serve any number of steps back: none has to
        // play more ticks than all of them together have gone back.
        const auto left = static_cast<std::uint64_t>(target_ - playback_.match().tick);
        if (left >= 4 && std::has_single_bit(left)) snapshots_.keep(playback_.match());
    }
}

}  // namespace pong
