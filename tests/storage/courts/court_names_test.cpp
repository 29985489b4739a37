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

TEST_CASE(
    "A built-in name always means the built-in court, and a user's file of that name goes by its path") {
    const Scratch scratch;
    for (const CourtSource& built_in : court_sources({}, Listing::all)) {
        const std::string path = scratch.write(built_in.id + ".toml", "size = [7, 5]");
        CHECK(find_court(built_in.id, scratch.folder).built_in == built_in.built_in);
        CHECK(load_court(path, scratch.folder).world.size == Vec2{7, 5});
    }
}

TEST_CASE("A user's court may have a dot in its name, but cannot hide a court's file") {
    const Scratch scratch;
    for (const char* name : {"v1.2.toml", "mine.toml.toml"}) scratch.write(name, "size = [7, 5]");
    CHECK(load_court("v1.2", scratch.folder).world.size == Vec2{7, 5});
    CHECK(find_court("mine.toml", scratch.folder).path == "mine.toml");
}

}  // namespace
}  // namespace pong
