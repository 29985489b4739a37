#include "ui/play/story.hpp"

namespace pong {

void Story::observe(const Match& match, const Events& events) {
    if (match.score != scores.back().points) scores.push_back({match.tick, match.score});
    if (events.served) serves.push_back(match.tick);
    if (match.longest_rally > best_rally().returns)
        longer_rallies.push_back({match.tick, serves.back(), match.longest_rally});
}

void Story::cut(Tick tick) {
    const auto is_later = [&](const auto& entry) { return entry.tick > tick; };
    std::erase_if(scores, is_later);
    std::erase_if(serves, [&](Tick serve) { return serve > tick; });
    std::erase_if(longer_rallies, is_later);
}

}  // namespace pong
