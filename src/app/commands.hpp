#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/setup.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/exports/csv.hpp"
#include "storage/exports/summary.hpp"
#include "storage/links/link.hpp"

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
    std::string language;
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
    FilePath gif;
    std::optional<double> from;  ///< seconds, on the viewer's clock
    std::optional<double> to;
};

struct LinkOptions {
    std::string name;  ///< of a court or a replay
    std::optional<std::string> page;
};

void run_title(const WindowOptions& window);
void run_replay(const ReplayOptions& options, const ReportOptions& report, const WindowOptions& window);
void run_play(const GameOptions& game, const WindowOptions& window);
void run_simulate(const GameOptions& options, const RunOptions& run, const ReportOptions& report);
void run_courts(const std::string& name, Listing listing);
void run_link(const LinkOptions& options);

/// The link that was given in place of a court or a replay, if one was. Throws `BadInput` for a broken one.
std::optional<Link> link_given(const std::string& argument);

/// Loads the court, and takes a challenge's seed and opponent if none were given. Failing that it draws a
/// seed.
Setup make_setup(const GameOptions& game);

/// The file that the court comes from, or an empty path for a built-in one or a link.
FilePath court_file(const GameOptions& game);

/// The user's folder of courts, or an empty path.
FilePath courts_folder();

/// Call before the run. Throws `BadInput` if an output would replace another, the input, a court, or the
/// user's settings or records, and `std::system_error` if it cannot be written.
void check_outputs(const FilePath& input, const CsvOptions& csv, const GameOptions& game = {},
                   const FilePath& gif = {});

/// Writes the file of `--record`, and warns if the replay is cut short.
void save_recording(const FilePath& path, const Replay& replay);

/// On standard output, unless something else is going there.
void print_summary(const Summary& summary, const ReportOptions& report, const GameOptions& game = {});

}  // namespace pong
