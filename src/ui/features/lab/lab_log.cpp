#include "ui/features/lab/lab_log.hpp"

#include <utility>

#include "storage/exports/lab_csv.hpp"
#include "ui/kit/words.hpp"

namespace pong {

void PushLog::observe(const Match& match, const Events& events) {
    if (!match.world.collisions) return;
    for (const Contact& contact : bounces_in(events)) {
        if (contact.other || contact.after.velocity == contact.before.velocity) continue;  // as in a portal
        add(match.tick, tr("Total p changed: {body} bounced ({surface})",
                           {{"body", name_of(contact.before)}, {"surface", tr(name_of(contact.surface))}}));
    }
    for (const Contact& contact : events.contacts) {
        if (contact.touch == Touch::out)
            add(match.tick,
                tr("Total p changed: {body} left the court", {{"body", name_of(contact.before)}}));
    }
    if (events.ruling) add(match.tick, tr("Total p changed: the end of a rally"));
    if (events.served) add(match.tick, tr("Total p changed: a serve"));
}

void PushLog::observe_change(const Match& match, const World& changed) {
    if (!changed.collisions) return;
    if (totals_of(match.world, match.world.balls).momentum != totals_of(changed, changed.balls).momentum)
        add(match.tick, tr("Total p changed: a change by hand"));
}

void PushLog::observe_recorded_change(const Playback& playback) {
    if (is_just_edited(playback)) add(playback.match().tick, tr("Total p changed: a change by hand"));
}

void PushLog::forget_after(Tick tick) {
    causes_.erase(causes_.upper_bound(tick), causes_.end());
}

std::string_view PushLog::latest() const {
    return causes_.empty() ? std::string_view() : causes_.rbegin()->second;
}

void PushLog::add(Tick tick, std::string cause) {
    constexpr std::size_t most_causes = 1000;
    if (tick == 0) return;  // that is the set-up, with no total before it
    causes_[tick] = std::move(cause);
    if (causes_.size() > most_causes) causes_.erase(causes_.begin());
}

}  // namespace pong
