#include <fmt/format.h>

#include <cmath>

#include "app/desktop.hpp"
#include "app/signals.hpp"
#include "sdl/glyphs.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "ui/features/clip/clip_maker.hpp"
#include "ui/features/replay/replays.hpp"

namespace pong {
namespace {

/// Nothing if none was asked for. One that runs past the replay's end stops there.
std::optional<TickRange> clip_range(const ReplayOptions& options, const Replay& replay) {
    if (!options.from && !options.to) return std::nullopt;
    const auto seconds = [](Tick ticks) { return static_cast<double>(ticks) * tick_seconds; };
    const auto ticks = [](double time) -> Tick { return std::llround(time * ticks_per_second); };
    const TickRange range{ticks(options.from.value_or(0)),
                          options.to ? std::min(ticks(*options.to), replay.length()) : replay.length()};
    if (range.from >= replay.length())
        throw BadInput(
            fmt::format("--from must be before the replay's end, at {:.1f} s", seconds(replay.length())));
    if (range.length() <= 0) throw BadInput("--to must be after --from");
    if (const Tick most = longest_clip(replay.setup.court); range.length() > most) {
        throw BadInput(fmt::format(
            "a clip can hold {:g} s of this game, and that range has {:.1f} s; bring --from and --to closer",
            seconds(most), seconds(range.length())));
    }
    return range;
}

/// It has the default settings, so that the picture does not depend on who makes it.
void write_clip(Replay replay, const FilePath& input, const ReplayOptions& options) {
    remove_drafts_on_signals();
    check_outputs(input, {}, {}, options.gif);
    const std::optional<TickRange> range = clip_range(options, replay);
    const AppState app{.profile = Profile(FilePath{}), .font = std::make_shared<Glyphs>()};
    ClipMaker maker(Playback(std::move(replay)), range, app);
    while (maker.advance()) {
    }
    write_file(options.gif, maker.gif());
}

}  // namespace

void run_replay(const ReplayOptions& options, const ReportOptions& report, const WindowOptions& window) {
    const std::optional<Link> link = link_given(text_of(options.file));
    Replay replay = link ? replay_in(*link) : load_replay(options.file);
    const FilePath input = link ? FilePath{} : options.file;
    if (!options.gif.empty()) return write_clip(std::move(replay), input, options);
    if (!options.verify && !report.json && report.csv.trace.empty() && report.csv.bounces.empty()) {
        ScreenStack screens(load_app(window));
        screens.go(screen_for_replay(std::move(replay), screens.app()));
        return run_window(screens, window);
    }

    remove_drafts_on_signals();
    check_outputs(input, report.csv);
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
