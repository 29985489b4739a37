#include "app/game_recording.hpp"

#include <fmt/format.h>

#include <system_error>

#include "storage/exports/replay_file.hpp"
#include "storage/output.hpp"
#include "storage/safe_write.hpp"

namespace pong {

void GameRecording::save(const Recorder& recorder, const Match& match, AppState& app) {
    if (next_.empty()) return;
    try {
        write_file(next_, replay_text(recorder.replay(match)));
        if (std::filesystem::is_regular_file(first_))
            next_ = unused_path(first_.parent_path(), text_of(first_.stem()), "toml");
    } catch (const std::system_error& error) {
        app.notice = fmt::format("The replay was not saved: {}", error.what());
        print_warning(app.notice);
    }
}

}  // namespace pong
