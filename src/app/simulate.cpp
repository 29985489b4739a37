#include "app/commands.hpp"
#include "app/progress.hpp"
#include "game/opponent.hpp"

namespace pong {

void run_simulate(const GameOptions& game, const RunOptions& run, const ReportOptions& report) {
    const Setup setup = make_setup(game);
    const Court& court = setup.court;
    check_outputs(std::filesystem::exists(path_from(game.court)) ? path_from(game.court) : FilePath{},
                  report.csv);
    const auto last_tick = static_cast<Tick>(std::round(run.seconds * ticks_per_second));
    Summary summary{court.name, setup.seed};
    CsvLog log(report.csv);
    Progress progress(run.games);

    for (int played = 0; played < run.games; ++played) {
        const auto seed = static_cast<std::uint64_t>(setup.seed + played);
        PerPlayer<Opponent> opponents = make_opponents(setup.players, seed);
        Match match = start_match(court, seed);
        Events events;
        log.add(match, events);
        while (match.phase != Phase::over && match.tick < last_tick) {
            const Inputs inputs{
                {opponents[Player::one].decide(court, match), opponents[Player::two].decide(court, match)}};
            step(court, match, inputs, events);
            log.add(match, events);
            if (match.tick % 256 == 1) progress.show(played, match.tick);
        }
        add_game(summary, court, match);
    }
    progress.erase();
    log.finish();
    print_summary(summary, report);
}

}  // namespace pong
