#pragma once

#include <string>
#include <vector>

#include "storage/courts/court_library.hpp"

namespace pong {

/// `classic` with a disc of radius 20 at `place`, and its twin at the other end. They are so heavy that a
/// ball only sets them creeping. The paddles' lanes are at x = 36 to 50, and 1150 to 1164.
inline Court with_resting_discs(Vec2 place, std::vector<std::string> overrides = {}) {
    const auto disc_at = [&](double x) {
        return "{position=[" + std::to_string(x) + "," + std::to_string(place.y) + "],radius=20,mass=1e6}";
    };
    overrides.push_back("disc=[" + disc_at(place.x) + "," + disc_at(1200 - place.x) + "]");
    return load_court("classic", {}, overrides);
}

}  // namespace pong
