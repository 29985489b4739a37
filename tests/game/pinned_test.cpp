// What must stay the same from release to release. The expected values here, alone, are our own output.

#include <fmt/format.h>

#include "game/games.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {
namespace {

const FilePath samples = FilePath(PONG_SOURCE_DIR) / "tests/samples";

TEST_CASE("Every built-in court gives its pinned hash") {
    const std::string pinned = "\n" + read_file(samples / "hashes.txt", 1);
    for (const CourtEntry& entry : list_courts({})) {
        Trial trial(entry.court.value(), PlayerKind::hard, PlayerKind::normal, 1);
        REQUIRE(trial.finish());
        const std::string line = fmt::format("{} {:016x}", entry.id, hash(trial.match));
        INFO("hashes.txt lacks the line: " << line);
        CHECK(pinned.find("\n" + line) != std::string::npos);
    }
}

TEST_CASE("Replays of format 1 play to their recorded end") {
    const std::string name = GENERATE("classic", "table-tennis");
    const Replay replay = load_replay(samples / ("replay-1-" + name + ".toml"));
    const Playback playback = play_through(replay, {});
    CHECK_FALSE(playback.divergence());
    CHECK(playback.match().phase == Phase::over);
    CHECK(std::ranges::max(playback.match().score) == 2);
}

}  // namespace
}  // namespace pong
