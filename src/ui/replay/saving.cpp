#include "ui/replay/saving.hpp"

#include <fmt/format.h>

#include "storage/exports/exports.hpp"

namespace pong {

void save_for_player(const RecordedGame& game, AppState& app) {
    try {
        const Replay replay = game.replay();
        const FilePath path = save_replay(replay, app.profile.folder("replays"));
        app.notice = fmt::format(
            "Saved {}as {}", replay.length() < game.match().tick ? "as much as fits " : "", text_of(path));
    } catch (const std::runtime_error& error) {
        app.notice = fmt::format("Not saved: {}", error.what());
    }
}

void export_for_player(const RecordedGame& game, AppState& app) {
    try {
        const CsvOptions csv = export_csv(game.replay(), app.profile.folder("exports"));
        const std::string thinning = csv.every > 1 ? fmt::format(" (one tick in {})", csv.every) : "";
        app.notice = fmt::format("Wrote {}{} and {} in {}", text_of(csv.trace.filename()), thinning,
                                 text_of(csv.bounces.filename()), text_of(csv.trace.parent_path()));
    } catch (const std::runtime_error& error) {
        app.notice = fmt::format("Not exported: {}", error.what());
    }
}

}  // namespace pong
