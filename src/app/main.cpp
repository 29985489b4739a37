// The command line. The game itself starts in game_loop.cpp.

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "app/cli/online_options.hpp"
#include "app/cli/options.hpp"
#include "app/commands.hpp"
#include "app/standard_streams.hpp"
#include "sdl/error_box.hpp"
#include "storage/output.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

CLI::App& add_link_command(CLI::App& app, LinkOptions& options) {
    CLI::App& link = *app.add_subcommand("link", "Print a link to a court or a short replay");
    link.add_option("COURT|REPLAY", options.name, "A court's name, a file's path or a link")
        ->required()
        ->type_name("");
    link.add_option_function<std::string>(
            "--page", [&](const std::string& address) { options.page = address; },
            "The web page's address (default: the page setting)")
        ->type_name("URL");
    return link;
}

void add_run_options(CLI::App& simulate, RunOptions& length) {
    simulate.add_option("--seconds", length.seconds, "Limit on each game's simulated time (default 3600)")
        ->check(check_seconds)
        ->type_name("S");
    simulate.add_option("--games", length.games, "How many games, with consecutive seeds (default 1)")
        ->transform(whole_number(1, 1'000'000'000))
        ->type_name("N");
}

int run(int argc, const char* const* argv) {
    WindowOptions window;
    GameOptions played{.players = {{PlayerKind::human, PlayerKind::normal}}};
    GameOptions simulated{.players = {{PlayerKind::normal, PlayerKind::normal}}};
    RunOptions length;
    ReportOptions report;
    ReplayOptions replayed;
    LinkOptions linked;
    std::string court_name;
    bool lists_all = false;

    CLI::App app("Pong, with exact physics. With no command, opens the title screen.", "pong");
    app.set_version_flag("--version", "pong " PONG_VERSION);
    app.allow_windows_style_options(false);  // or a path that starts with a slash would be taken for one
    app.require_subcommand(0, 1);
    add_window_options(app, window);

    CLI::App& play = *app.add_subcommand("play", "Go straight into a game");
    add_game_options(play, played, Humans::welcome);
    add_window_options(play, window);

    CLI::App& simulate =
        *app.add_subcommand("simulate", "Run games with no window or sound, as fast as possible");
    add_game_options(simulate, simulated, Humans::absent);
    add_run_options(simulate, length);
    add_report_options(simulate, report);

    CLI::App& replay =
        *app.add_subcommand("replay", "Watch a replay; with --verify or an output option, no window");
    add_file(replay, "FILE", replayed.file, "The replay, or a link to one")->required()->type_name("");
    replay.add_flag("--verify", replayed.verify, "Check that the inputs still lead to every checkpoint");
    add_report_options(replay, report);
    add_clip_options(replay, replayed);
    add_window_options(replay, window);

    CLI::App& courts = *app.add_subcommand("courts", "List the courts, or print one as TOML");
    courts.add_option("NAME", court_name, "The court to print")->type_name("");
    courts.add_flag("--all", lists_all, "List the tour's stages too");

    const CLI::App& link = add_link_command(app, linked);
    OnlineCommands online(app, window);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        const std::vector<CLI::App*> chosen = app.get_subcommands();
        const std::string command = chosen.empty() ? "pong" : "pong " + chosen.front()->get_name();
        throw BadInput(fmt::format("{}. See {} --help", error.what(), command));
    }

    if (play.parsed()) {
        run_play(played, window);
    } else if (simulate.parsed()) {
        run_simulate(simulated, length, report);
    } else if (replay.parsed()) {
        run_replay(replayed, report, window);
    } else if (courts.parsed()) {
        run_courts(court_name, lists_all ? Listing::all : Listing::menu);
    } else if (link.parsed()) {
        run_link(linked);
    } else if (online.is_chosen()) {
        online.run(window);
    } else {
        run_title(window);
    }
    return 0;
}

int complain(const std::exception& error, int status) {
    const std::string message = valid_utf8(error.what());
    print_note("pong: " + message);
    if (!has_standard_error()) show_error_box(message);
    return status;
}

}  // namespace
}  // namespace pong

int main(int argc, char** argv) {
    pong::prepare_standard_streams();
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
