// The command line. The game itself starts in game_loop.cpp.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <csignal>

#include "app/commands.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

/// Lets through only decimal whole numbers in the range. Left alone, CLI11 would read 010 as octal.
CLI::Validator whole_number(std::int64_t low, std::int64_t high) {
    const auto check = [=](std::string& text) {
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || value < low || value > high) {
            return fmt::format("must be a whole number from {} to {}, not \"{}\"", low, high, text);
        }
        text = std::to_string(value);
        return std::string{};
    };
    return {check, ""};
}

std::string check_seconds(const std::string& text) {
    double value = 0;
    const bool is_valid = CLI::detail::lexical_cast(text, value) && value >= 0 && value <= 1e9;
    return is_valid ? "" : fmt::format("must be a number from 0 to 1000000000, not \"{}\"", text);
}

CLI::Option* add_file(CLI::App& command, const std::string& flag, FilePath& path, const std::string& help) {
    const auto set = [&path, flag](const std::string& text) {
        if (text.empty()) throw CLI::ValidationError(flag, "needs a file name");
        path = path_from(text);
    };
    return command.add_option_function<std::string>(flag, set, help)->type_name("FILE");
}

/// Whether a command has a window for a person to play in.
enum class Humans { welcome, absent };

void add_player(CLI::App& command, const std::string& flag, PlayerKind& who, Humans humans) {
    std::vector<std::string_view> names(player_kind_names.begin(), player_kind_names.end());
    if (humans == Humans::absent) std::erase(names, player_kind_names[PlayerKind::human]);
    const auto set = [&who, flag, names](const std::string& name) {
        if (std::ranges::count(names, lower_case(name)) == 0)
            throw CLI::ValidationError(flag, fmt::format("must be {}, not \"{}\"", one_of(names), name));
        who = static_cast<PlayerKind>(std::ranges::find(player_kind_names, lower_case(name)) -
                                      player_kind_names.begin());
    };
    command
        .add_option_function<std::string>(
            flag, set, fmt::format("{} (default {})", one_of(names), player_kind_names[who]))
        ->type_name("WHO");
}

void add_game_options(CLI::App& command, GameOptions& game, Humans humans) {
    command.add_option("COURT", game.court, "A court's name or file (default classic)")->type_name("");
    add_player(command, "--p1", game.players[Player::one], humans);
    add_player(command, "--p2", game.players[Player::two], humans);
    command.callback([&] { game.has_chosen_p2 = command.count("--p2") > 0; });
    command.add_option("--seed", game.seed, "The same seed and inputs give the same game (default random)")
        ->transform(whole_number(0, largest_seed))
        ->type_name("N");
    command
        .add_option_function<std::string>(
            "--set", [&](const std::string& line) { game.overrides.push_back(line); },
            "A TOML line laid over the court; may be repeated")
        ->trigger_on_parse()
        ->type_name("KEY=VALUE");
    add_file(command, "--record", game.record, "Save a replay");
}

void add_window_options(CLI::App& command, WindowOptions& window) {
    command.add_flag("--lab", window.lab, "Open games and replays in the physics lab");
    command.add_flag("--fullscreen", window.fullscreen, "Start in full screen");
    command.add_flag("--mute", window.mute, "Start with the sound off");
    command
        .add_option_function<std::string>(
            "--renderer", [&](const std::string& name) { window.software = name == "software"; },
            "auto uses the GPU if there is one")
        ->transform(CLI::IsMember({"auto", "software"}, CLI::ignore_case).description(""))
        ->type_name("auto|software");
}

void add_report_options(CLI::App& command, ReportOptions& report) {
    command.add_flag("--json", report.json, "Print the summary as JSON");
    CLI::Option* trace = add_file(command, "--trace", report.csv.trace,
                                  "Write each ball's state as CSV; - is standard output");
    command.add_option("--every", report.csv.every, "Ticks between rows of the trace (default 1)")
        ->transform(whole_number(1, 1'000'000'000))
        ->needs(trace)
        ->type_name("N");
    add_file(command, "--bounces", report.csv.bounces, "Write each bounce as CSV; - is standard output");
}

int run(int argc, const char* const* argv) {
    WindowOptions window;
    GameOptions played{.players = {{PlayerKind::human, PlayerKind::normal}}};
    GameOptions simulated{.players = {{PlayerKind::normal, PlayerKind::normal}}};
    RunOptions length;
    ReportOptions report;
    ReplayOptions replayed;
    std::string court_name;
    bool lists_all = false;

    CLI::App app("Pong, with exact physics. With no command, opens the title screen.", "pong");
    app.set_version_flag("--version", "pong " PONG_VERSION);
    app.require_subcommand(0, 1);
    add_window_options(app, window);

    CLI::App& play = *app.add_subcommand("play", "Go straight into a game");
    add_game_options(play, played, Humans::welcome);
    add_window_options(play, window);

    CLI::App& simulate =
        *app.add_subcommand("simulate", "Run games with no window or sound, as fast as possible");
    add_game_options(simulate, simulated, Humans::absent);
    simulate.add_option("--seconds", length.seconds, "Limit on each game's simulated time (default 3600)")
        ->check(check_seconds)
        ->type_name("S");
    simulate.add_option("--games", length.games, "How many games, with consecutive seeds (default 1)")
        ->transform(whole_number(1, 1'000'000'000))
        ->type_name("N");
    add_report_options(simulate, report);

    CLI::App& replay =
        *app.add_subcommand("replay", "Watch a replay; with --verify or an output option, no window");
    add_file(replay, "FILE", replayed.file, "The replay")->required()->type_name("");
    replay.add_flag("--verify", replayed.verify, "Check that the inputs still lead to every checkpoint");
    add_report_options(replay, report);
    add_window_options(replay, window);

    CLI::App& courts = *app.add_subcommand("courts", "List the courts, or print one as TOML");
    courts.add_option("NAME", court_name, "The court to print")->type_name("");
    courts.add_flag("--all", lists_all, "List the tour's stages too");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        throw BadInput(fmt::format("{}. For example: pong play classic, or pong --help", error.what()));
    }

    if (play.parsed()) {
        run_play(played, window);
    } else if (simulate.parsed()) {
        run_simulate(simulated, length, report);
    } else if (replay.parsed()) {
        run_replay(replayed, report, window);
    } else if (courts.parsed()) {
        run_courts(court_name, lists_all ? Listing::all : Listing::menu);
    } else {
        run_title(window);
    }
    return 0;
}

int complain(const std::exception& error, int status) {
    std::fprintf(stderr, "pong: %s\n", valid_utf8(error.what()).c_str());
    return status;
}

}  // namespace
}  // namespace pong

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is then a failed write, handled below
    std::signal(SIGXFSZ, SIG_IGN);  // and so is a file that outgrows its limit
#endif
    try {
        return pong::run(argc, argv);
    } catch (const pong::BadInput& error) {
        return pong::complain(error, 2);
    } catch (const std::system_error& error) {
        // A reader that has had enough, such as `head`, is no failure.
        return error.code() == std::errc::broken_pipe ? 0 : pong::complain(error, 1);
    } catch (const std::exception& error) {
        return pong::complain(error, 1);
    }
}
