#pragma once

#include "storage/profile/settings.hpp"

// The lengths of match that the title offers, on a court whose own game is to `usual_points`.
namespace pong {

/// "First to 11" or "Best of 3, to 5".
std::string describe_length(const Settings& settings, int usual_points);

/// Moves the settings to the next length or the one before.
void change_length(Settings& settings, int usual_points, int step);

}  // namespace pong
