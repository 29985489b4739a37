#include "app/commands.hpp"
#include "app/pipe_player.hpp"
#include "app/progress.hpp"
#include "app/signals.hpp"
#include "game/replay/recorder.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {
namespace {

void save_recording(const FilePath& path, const Recorder& recorder, const Match& match) {
    const Replay replay = recorder.replay(match);
    write_file(path, replay_text(replay));
    if (replay.is_cut_short) print_warning(cut_short_words(replay));
}

}  // namespace

void run_simulate(const GameOptions& options, const RunOptions& run, const ReportOptions& report) {
    Setup setup = make_setup(options);
    remove_drafts_on_signals();
    check_outputs(court_file(options), report.csv, options);
    if (!options.record.empty() && run.games > 1)
        throw BadInput("--record saves one game, so it cannot go with --games");
    const auto last_tick = static_cast<Tick>(std::round(run.seconds * ticks_per_second));
    const auto program = std::make_shared<PipePlayer>(PipePlayer::Timing::wait_for_answers);
    Summary summary{setup.court.name, setup.seed};
    CsvLog log(report.csv, setup.court);
    Progress progress(run.games);
    std::exception_ptr bad_answer;

    for (bool goes_on = true; goes_on && summary.games < run.games; ++setup.seed) {
        Session session(setup, make_seats(setup, program));
        std::optional<Recorder> recorder;
        if (!options.record.empty()) recorder.emplace(session);
        log.add(session.match, session.events);
        try {
            while (!session.is_over() && session.match.tick < last_tick) {
                session.tick();
                if (recorder) recorder->add_tick(session);
                log.add(session.match, session.events);
                if (session.match.tick % 256 == 1) progress.show(summary.games, session.match.tick);
            }
        } catch (const ProgramHasLeft&) {
            goes_on = false;
        } catch (const BadInput&) {
            bad_answer = std::current_exception();  // it is reported once the game so far is saved
            goes_on = false;
        }
        if (!session.is_over()) session.end_game();
        if (recorder) save_recording(options.record, *recorder, session.match);
        add_game(summary, setup.court, session.match);
    }
    progress.erase();
    log.finish();
    if (bad_answer) std::rethrow_exception(bad_answer);
    print_summary(summary, report, options);
}

}  // namespace pong
