#include "app/commands.hpp"
#include "app/progress.hpp"
#include "game/computer/opponent.hpp"
#include "game/replay/timeline.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {
namespace {

/// A match with no memory of its past, which is all that a run without --record needs.
class Unrecorded {
public:
    explicit Unrecorded(const Court& court, std::int64_t seed)
        : court_(court), match_(start_match(court, static_cast<std::uint64_t>(seed))) {}
    void record(const Inputs& inputs) { step(court_, match_, inputs, events_); }
    const Match& match() const { return match_; }
    const Events& events() const { return events_; }

private:
    const Court& court_;
    Match match_;
    Events events_;
};

}  // namespace

void run_simulate(const GameOptions& options, const RunOptions& run, const ReportOptions& report) {
    const Setup setup = make_setup(options);
    const Court& court = setup.court;
    check_outputs(court_file(options), report.csv, options.record);
    if (!options.record.empty() && run.games > 1)
        throw BadInput("--record saves one game, so it cannot go with --games");
    const auto last_tick = static_cast<Tick>(std::round(run.seconds * ticks_per_second));
    Summary summary{court.name, setup.seed};
    CsvLog log(report.csv);
    Progress progress(run.games);

    const auto play = [&](auto&& game) {
        PerPlayer<Opponent> opponents =
            make_opponents(setup.players, static_cast<std::uint64_t>(setup.seed + summary.games));
        const Match& match = game.match();
        log.add(match, game.events());
        while (match.phase != Phase::over && match.tick < last_tick) {
            game.record(
                {{opponents[Player::one].decide(court, match), opponents[Player::two].decide(court, match)}});
            log.add(match, game.events());
            if (match.tick % 256 == 1) progress.show(summary.games, match.tick);
        }
        add_game(summary, court, match);
    };
    if (options.record.empty()) {
        while (summary.games < run.games) play(Unrecorded(court, setup.seed + summary.games));
    } else {
        Timeline timeline(setup);
        play(timeline);
        write_file(options.record, replay_text(timeline.replay()));
        if (timeline.is_full())
            fmt::print(stderr, "pong: warning: the replay is full, and ends at tick {}\n", timeline.length());
    }
    progress.erase();
    log.finish();
    print_summary(summary, report, options.record);
}

}  // namespace pong
