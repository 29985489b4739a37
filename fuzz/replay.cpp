// Any replay that is accepted can be watched, from the start and from its checkpoints.

#include "fuzz.hpp"
#include "game/replay/playback.hpp"
#include "storage/exports/replay_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const std::optional<Replay> replay =
        accepted(data, size, [](std::string_view text) { return parse_replay(text, "fuzz.toml"); });
    if (!replay) return 0;

    Playback playback(*replay);
    const std::size_t share = most_work / replay->checkpoints.size() + 1;
    for (const Checkpoint& checkpoint : replay->checkpoints) {
        playback.seek(checkpoint.match.tick);
        for (std::size_t work = 0; work < share && !playback.has_ended();
             work += work_of(playback.match(), playback.session().events))
            playback.tick();
    }
    playback.seek(1);
    return 0;
}
