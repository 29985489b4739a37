#include "ui/screens/match_length.hpp"

#include <fmt/format.h>

#include <set>

#include "ui/widgets/menu.hpp"

namespace pong {
namespace {

int chosen_points(const Settings& settings, int usual_points) {
    return settings.match_points > 0 ? settings.match_points : usual_points;
}

}  // namespace

std::string describe_length(const Settings& settings, int usual_points) {
    return fmt::format("{} to {}", settings.best_of_three ? "Best of 3," : "First",
                       chosen_points(settings, usual_points));
}

void change_length(Settings& settings, int usual_points, int step) {
    const int now = chosen_points(settings, usual_points);
    const std::set<int> offered{5, 11, 21, usual_points, now};
    const std::vector<int> points(offered.begin(), offered.end());
    const auto place = static_cast<std::size_t>(std::ranges::find(points, now) - points.begin());
    const int next = points.at(cycled(place, step, points.size()));
    const bool has_gone_round = step < 0 ? next > now : next < now;
    if (has_gone_round) settings.best_of_three = !settings.best_of_three;
    settings.match_points = next == usual_points ? 0 : next;
}

}  // namespace pong
