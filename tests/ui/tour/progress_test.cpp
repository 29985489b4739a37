#include "storage/scratch.hpp"
#include "testing.hpp"
#include "ui/features/tour/tour.hpp"

namespace pong {
namespace {

TEST_CASE("Medals from the tour of twenty stages still count, and open the stages that they did") {
    const Scratch home;
    home.write("records.toml", read_file(FilePath(PONG_SOURCE_DIR) / "tests/samples/records-2-tour.toml", 1));
    const Tour tour(load_tour());
    const TourProgress progress(tour.record_keys, Profile(home.folder));
    const auto place_of = [&](const std::string& name) {
        return static_cast<std::size_t>(std::ranges::find(tour.record_keys, "tour-" + name) -
                                        tour.record_keys.begin());
    };
    CHECK(progress.describe() == "6 of 75 medals");
    CHECK(progress.medal(place_of("knock-up")) == Medal::silver);
    for (const char* name : {"first-wall", "gift-shop", "keyhole", "bank-shot", "knock-up", "demolition",
                             "siege", "slammer", "wormhole"})
        CHECK(progress.is_open(place_of(name)));
    CHECK_FALSE(progress.is_open(place_of("camper")));
}

}  // namespace
}  // namespace pong
