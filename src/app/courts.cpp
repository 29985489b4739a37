#include <fmt/format.h>

#include "app/commands.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/text.hpp"

namespace pong {

void run_courts(const std::string& name, Listing listing) {
    Output output("-");
    if (name.empty()) {
        for (const CourtEntry& entry : list_courts(courts_folder(), listing)) {
            const std::string words =
                entry.court ? entry.court->description : "cannot be played: " + entry.error;
            output.write(one_line(fmt::format("{:15} {}", entry.id, words)) + "\n");
        }
    } else {
        output.write(make_setup({.court = name}).court.source);
    }
    output.finish();
}

}  // namespace pong
