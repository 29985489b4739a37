#include "app/game_recording.hpp"

#include <fmt/format.h>

#include <system_error>

#include "app/commands.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/output.hpp"
#include "storage/safe_write.hpp"

namespace pong {

void GameRecording::save(const Recorder& recorder, const Match& match, AppState& app) {
    if (next_.empty()) return;
    try {
        const Replay replay = recorder.replay(match);
        save_recording(next_, replay);
        if (replay.is_cut_short) app.notice = "Saved, but " + cut_short_words(replay);
        if (std::filesystem::is_regular_file(first_))
            next_ = unused_path(first_.parent_path(), text_of(first_.stem()), "toml");
    } catch (const std::system_error& error) {
        app.notice = fmt::format("The replay was not saved: {}", error.what());
        print_warning(app.notice);
    }
}

}  // namespace pong
