#pragma once

#include <map>
#include <vector>

#include "storage/courts/court_library.hpp"

namespace pong {

/// The courts of the menus. Each is read only when it is asked for, as a user may have hundreds.
class CourtShelf {
public:
    explicit CourtShelf(const FilePath& folder) : sources(court_sources(folder)) {}

    const CourtEntry& entry(std::size_t place) {
        if (!entries_.contains(place)) entries_.emplace(place, read_entry(sources.at(place)));
        return entries_.at(place);
    }

    /// Their files may have been edited since.
    void forget_entries() { entries_.clear(); }

    std::vector<CourtSource> sources;

private:
    std::map<std::size_t, CourtEntry> entries_;
};

}  // namespace pong
