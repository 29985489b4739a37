#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/setup.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/exports/csv.hpp"
#include "storage/exports/summary.hpp"

// The commands, and the options that the command line fills in for them.
namespace pong {

struct GameOptions {
    std::string court;
    std::vector<std::string> overrides;
    PerPlayer<PlayerKind> players;
    bool has_chosen_p2 = false;  ///< or else a court's goal may name its own opponent
    std::optional<std::int64_t> seed;
    FilePath record;

    bool has_pipe() const { return std::ranges::count(players, PlayerKind::pipe) > 0; }
};

struct WindowOptions {
    bool lab = false;
    bool fullscreen = false;
    bool mute = false;
    bool software = false;
};

struct ReportOptions {
    bool json = false;
    CsvOptions csv;
};

struct RunOptions {
    double seconds = 3600;
    int games = 1;
};

struct ReplayOptions {
    FilePath file;
    bool verify = false;
};

void run_title(const WindowOptions& window);
void run_replay(const ReplayOptions& options, const ReportOptions& report, const WindowOptions& window);
void run_play(const GameOptions& game, const WindowOptions& window);
void run_simulate(const GameOptions& options, const RunOptions& run, const ReportOptions& report);
void run_courts(const std::string& name, Listing listing);

/// Loads the court, and draws a seed if none was given.
Setup make_setup(const GameOptions& game);

/// The file that the court comes from, or an empty path for a built-in one.
FilePath court_file(const GameOptions& game);

/// The user's folder of courts, or an empty path.
FilePath courts_folder();

/// Call before the run. Throws `BadInput` if an output would replace another, the input, a court, or the
/// user's settings or records, and `std::system_error` if it cannot be written.
void check_outputs(const FilePath& input, const CsvOptions& csv, const GameOptions& game = {});

/// On standard output, unless something else is going there.
void print_summary(const Summary& summary, const ReportOptions& report, const GameOptions& game = {});

}  // namespace pong
