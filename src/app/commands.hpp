#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/setup.hpp"
#include "storage/csv.hpp"
#include "storage/summary.hpp"

// The commands, and the options that the command line fills in for them.
namespace pong {

struct GameOptions {
    std::string court;
    std::vector<std::string> overrides;
    PerPlayer<Who> players;
    std::optional<std::int64_t> seed;
};

struct WindowOptions {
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

void run_title(const WindowOptions& window);
void run_play(const GameOptions& game, const WindowOptions& window);
void run_simulate(const GameOptions& game, const RunOptions& run, const ReportOptions& report);
void run_courts(const std::string& name);

/// Loads the court, and draws a seed if none was given.
Setup make_setup(const GameOptions& game);

/// The user's folder of courts, or an empty path.
FilePath courts_folder();

/// Throws `BadInput` if two outputs, or an output and the input, are the same file.
void check_outputs(const FilePath& input, const CsvOptions& csv);

/// On standard output, unless a CSV is going there.
void print_summary(const Summary& summary, const ReportOptions& report);

}  // namespace pong
