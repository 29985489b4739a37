#include "net/play/pace.hpp"

#include <algorithm>
#include <cmath>

namespace pong {
namespace {

constexpr double least_margin = 0.025;  // seconds
constexpr double most_margin = 0.12;
constexpr double gap_weight = 1.0 / 32;  // of each new gap in the averages
constexpr double deviations_in_margin = 2;

constexpr double slowest_pace = 0.1;
constexpr double nearest_turn = 0.06;     // seconds; any nearer, and the pace would jump with each packet
constexpr double unseen_wait = 1.0 / 60;  // seconds; a wait that is shorter than a frame repeats no picture

}  // namespace

void Margin::note_arrival() {
    if (gap_ == 0) return;                           // in the same frame as the last
    const double gap = std::min(gap_, most_margin);  // an outage says little about the next packet
    deviation_ += (std::abs(gap - mean_gap_) - deviation_) * gap_weight;
    mean_gap_ += (gap - mean_gap_) * gap_weight;
    gap_ = 0;
}

double Margin::seconds() const {
    return std::clamp(mean_gap_ + deviations_in_margin * deviation_, least_margin, most_margin);
}

double pace_towards(double to_turn, double lead, double margin) {
    const double way = std::max(to_turn, nearest_turn);
    const double spare = std::max(margin - unseen_wait, least_margin);
    return std::max(way / (way + std::max(lead + spare, 0.0)), slowest_pace);
}

}  // namespace pong
