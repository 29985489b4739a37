#include "storage/courts/court_library.hpp"
#include "storage/scratch.hpp"
#include "storage/tour.hpp"

namespace pong {
namespace {

TEST_CASE("Stages load by name, have goals, and are listed only among all courts") {
    const auto is_listed = [](const std::string& id, Listing listing) {
        return std::ranges::count(court_sources({}, listing), id, &CourtSource::id) == 1;
    };
    for (const Chapter& chapter : load_tour()) {
        for (const CourtEntry& stage : chapter.stages) {
            CHECK(stage.court.value().goal);
            CHECK(record_key(*stage.court, {}) == stage.record_key);
            CHECK(is_listed(stage.id, Listing::all));
            CHECK_FALSE(is_listed(stage.id, Listing::menu));
        }
    }
}

TEST_CASE("A user's court keeps a name that a built-in court took after release 1.0") {
    const Scratch scratch;
    for (const char* name : {"bricks.toml", "classic.toml"}) scratch.write(name, "size = [7, 5]");
    CHECK(load_court("bricks", scratch.folder).world.size == Vec2{7, 5});
    CHECK(load_court("classic", scratch.folder).name == "Classic");
}

}  // namespace
}  // namespace pong
