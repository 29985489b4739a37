#include <fmt/format.h>

#include <chrono>
#include <cstdio>

#include "app/commands.hpp"
#include "app/pipe_player.hpp"
#include "app/signals.hpp"
#include "app/standard_streams.hpp"
#include "game/replay/recorder.hpp"

namespace pong {
namespace {

/// A line on standard error that says how far a long run has got. It shows only on a terminal.
class Progress {
public:
    explicit Progress(int games) : games_(games) {}

    void show(std::int64_t played, Tick tick) {
        if (!is_terminal_ || Clock::now() < due_) return;
        due_ = Clock::now() + std::chrono::milliseconds(200);
        is_shown_ = true;
        fmt::print(stderr, "\r{:60}\rGame {} of {}, {} s in", "", played + 1, games_,
                   tick / ticks_per_second);
    }

    void erase() const {
        if (is_shown_) fmt::print(stderr, "\r{:60}\r", "");
    }

private:
    using Clock = std::chrono::steady_clock;

    int games_;
    bool is_terminal_ = is_standard_error_a_terminal();
    bool is_shown_ = false;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
};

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
        if (recorder) save_recording(options.record, recorder->replay(session.match));
        add_game(summary, setup.court, session.match);
    }
    progress.erase();
    log.finish();
    if (bad_answer) std::rethrow_exception(bad_answer);
    print_summary(summary, report, options);
}

}  // namespace pong
