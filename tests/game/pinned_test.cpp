// What must stay the same from release to release. The expected values here, alone, are our own output.

#include <fstream>
#include <map>

#include "game/games.hpp"
#include "storage/exports.hpp"
#include "storage/replay_file.hpp"

namespace pong {
namespace {

const FilePath samples = FilePath(PONG_SOURCE_DIR) / "tests/samples";

// After a deliberate change, each line is from: pong simulate COURT --p1 hard --p2 normal --seed 1
TEST_CASE("Every built-in court gives its pinned hash") {
    std::map<std::string, std::uint64_t> pinned;
    std::ifstream file(samples / "hashes.txt");
    for (std::string court; file >> court;) file >> std::hex >> pinned[court];
    for (const CourtEntry& entry : list_courts({})) {
        INFO(entry.id);
        Trial trial(entry.court.value(), Who::hard, Who::normal, 1);
        REQUIRE(trial.finish());
        CHECK(hash(trial.match) == pinned[entry.id]);
    }
}

TEST_CASE("Replays of format 1 play to their recorded end") {
    const std::string name = GENERATE("classic", "table-tennis");
    const Replay replay = load_replay(samples / ("replay-1-" + name + ".toml"));
    const Timeline timeline = play_through(replay, {});
    CHECK_FALSE(timeline.divergence());
    CHECK(timeline.match().phase == Phase::over);
    CHECK(std::ranges::max(timeline.match().score) == 2);
}

}  // namespace
}  // namespace pong
