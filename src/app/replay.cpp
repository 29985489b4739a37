#include <fmt/format.h>

#include "app/commands.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {

void run_replay(const ReplayOptions& options, const ReportOptions& report, const WindowOptions& window) {
    Replay replay = load_replay(options.file);
    if (!options.verify && !report.json && report.csv.trace.empty() && report.csv.bounces.empty()) {
        run_window(window, OpenReplay{std::move(replay)});
        return;
    }

    check_outputs(options.file, report.csv);
    const Timeline timeline = play_through(std::move(replay), report.csv);
    Summary summary{timeline.setup().court.name, timeline.setup().seed};
    add_game(summary, timeline.setup().court, timeline.match());
    print_summary(summary, report);

    if (const std::optional<std::size_t> index = timeline.divergence()) {
        const Tick tick = timeline.checkpoints()[*index].match.tick;
        const std::string news = fmt::format(
            "{}: checkpoint {} of {}, at tick {}, is the first to differ; play resumed from the checkpoints",
            text_of(options.file), *index + 1, timeline.checkpoints().size(), tick);
        if (options.verify) throw std::runtime_error(news);
        fmt::print(stderr, "pong: warning: {}\n", news);
    } else if (options.verify) {
        fmt::print(stderr, "All {} checkpoints agree.\n", timeline.checkpoints().size());
    }
}

}  // namespace pong
