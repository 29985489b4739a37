#include <fmt/format.h>

#include "app/desktop.hpp"
#include "app/signals.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "ui/features/replay/replays.hpp"

namespace pong {

void run_replay(const ReplayOptions& options, const ReportOptions& report, const WindowOptions& window) {
    const std::optional<Link> link = link_given(text_of(options.file));
    Replay replay = link ? replay_in(*link) : load_replay(options.file);
    if (!options.verify && !report.json && report.csv.trace.empty() && report.csv.bounces.empty()) {
        ScreenStack screens(load_app(window));
        screens.go(screen_for_replay(std::move(replay), screens.app()));
        return run_window(screens, window);
    }

    remove_drafts_on_signals();
    check_outputs(link ? FilePath{} : options.file, report.csv);
    const Playback playback = play_through(std::move(replay), report.csv);
    const Setup& setup = playback.replay().setup;
    const std::vector<Checkpoint>& checkpoints = playback.replay().checkpoints;
    Summary summary{setup.court.name, setup.seed};
    add_game(summary, setup.court, playback.match());
    print_summary(summary, report);
    if (playback.replay().is_cut_short) print_warning(cut_short_words(playback.replay()));

    if (const std::optional<std::size_t> index = playback.divergence()) {
        const Tick tick = checkpoints[*index].match.tick;
        const std::string news = fmt::format(
            "{}: checkpoint {} of {}, at tick {}, is the first to differ; play resumed from the checkpoints",
            link ? "the link" : text_of(options.file), *index + 1, checkpoints.size(), tick);
        if (options.verify) throw std::runtime_error(news);
        print_warning(news);
    } else if (options.verify) {
        print_note(fmt::format("All {} checkpoints agree.", checkpoints.size()));
    }
}

}  // namespace pong
