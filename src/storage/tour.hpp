#pragma once

#include "storage/courts/court_library.hpp"

namespace pong {

struct Chapter {
    std::string name;
    std::vector<CourtEntry> stages;  ///< each has a court, and that has a goal
};

std::vector<Chapter> load_tour();

}  // namespace pong
