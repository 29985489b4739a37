#include "storage/courts/experiments.hpp"

#include <algorithm>
#include <utility>

#include "storage/courts/court_library.hpp"

namespace pong {

std::vector<Court> list_experiments(const FilePath& folder) {
    std::vector<Court> built_in;
    std::vector<Court> own;
    for (const CourtSource& source : court_sources(folder, Listing::all)) {
        if (source.built_in && source.built_in->find("question") == std::string_view::npos) continue;
        CourtEntry entry = read_entry(source);
        if (entry.court && !entry.court->question.empty())
            (source.built_in ? built_in : own).push_back(std::move(*entry.court));
    }
    // Each name starts with its number and a full stop, and 10 comes after 9.
    std::ranges::stable_sort(built_in, {},
                             [](const Court& each) { return std::pair(each.name.find('.'), each.name); });
    std::ranges::stable_sort(own, {}, &Court::name);
    built_in.insert(built_in.end(), own.begin(), own.end());
    return built_in;
}

}  // namespace pong
