// What must stay the same from release to release. The expected values here, alone, are our own output.

#include <fmt/format.h>

#include "game/games.hpp"
#include "portable/pinned_game.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

const FilePath samples = FilePath(PONG_SOURCE_DIR) / "tests/samples";

TEST_CASE("Every built-in court gives its pinned hash") {
    const std::string pinned = "\n" + read_file(samples / "hashes.txt", 1);
    for (const CourtEntry& entry : list_courts({}, Listing::all)) {
        const std::string line = fmt::format("{} {:016x}", entry.id, pinned_hash(entry.court.value()));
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

TEST_CASE("A stalled match plays by the rules of its replay's format") {
    const int format = GENERATE(1, 2);
    const Replay replay = load_replay(samples / fmt::format("replay-{}-stalled.toml", format));
    const Playback playback = play_through(replay, {});
    CHECK_FALSE(playback.divergence());
    CHECK(playback.match().tick > Tick{15} * 60 * ticks_per_second);
    CHECK(std::ranges::max(playback.match().score) == (format == 1 ? 0 : 2));
}

TEST_CASE("A replay of format 1 is never saved under the rules of format 2") {
    const Replay replay = load_replay(samples / "replay-1-stalled.toml");
    CHECK(mentions(refusal_of([&] { replay_text(replay); }), "cannot be saved again"));
}

}  // namespace
}  // namespace pong
