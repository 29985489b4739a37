#include "app/cli/online_options.hpp"

#include <fmt/format.h>

#include <string>

#include "app/cli/options.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

CLI::Option* add_port(CLI::App& command, std::uint16_t& port) {
    return command
        .add_option("--port", port, fmt::format("The UDP port; 0 takes any free one (default {})", port))
        ->transform(whole_number(0, UINT16_MAX))
        ->type_name("N");
}

void add_bind(CLI::App& command, std::string& address) {
    command.add_option("--bind", address, "Use only this local address; with 127.0.0.1, no games are listed")
        ->check([](const std::string& text) { return text.empty() ? "needs an address" : ""; })
        ->type_name("ADDRESS");
}

CLI::Option* add_address(CLI::App& command, const std::string& flag, Invitation& invitation,
                         const std::string& help) {
    const auto set = [&invitation, flag](const std::string& text) {
        split_address(text, usual_game_port);  // only to check it
        invitation.address = text;
        invitation.uses_relay = flag == "--relay";
    };
    return command.add_option_function<std::string>(flag, set, help);
}

void add_meeting_options(CLI::App& command, OnlineOptions& options, const std::string& code_help) {
    add_address(command, "--relay", options.invitation, "Meet through the pong relay that runs there")
        ->type_name("ADDRESS[:PORT]");
    const auto set_code = [&options](const std::string& text) {
        options.invitation.code = clean_code(text).value_or("");
        if (options.invitation.code.empty())
            throw CLI::ValidationError(
                "--code", fmt::format("must be eight letters and digits, not \"{}\"", one_line(text)));
    };
    command.add_option_function<std::string>("--code", set_code, code_help)->type_name("CODE");
    add_bind(command, options.bind);
    add_player(command, "--as", options.game.players[Player::one], Humans::welcome);
    command.add_flag("--no-window", options.has_no_window,
                     "Play one match in real time, print the summary and exit");
    command.add_flag("--json", options.report.json, "Print the summary as JSON");
    add_file(command, "--record", options.game.record, "Save a replay");
}

}  // namespace

OnlineCommands::OnlineCommands(CLI::App& app, WindowOptions& window)
    : host_(*app.add_subcommand("host", "Open a game for a friend on another machine")),
      join_(*app.add_subcommand("join", "Join a friend's game")),
      relay_(*app.add_subcommand("relay", "Pass games between friends who cannot reach each other")) {
    add_court_options(host_, options_.game);
    add_meeting_options(host_, options_, "Eight letters and digits that let a guest in (default random)");
    add_port(host_, options_.port)->excludes("--relay");
    add_display_options(host_, window);

    add_meeting_options(join_, options_, "The host's code; without it, the host is asked to accept you");
    add_address(join_, "ADDRESS", options_.invitation,
                "The host, with :PORT if need be (default: search the local network)")
        ->excludes("--relay")
        ->type_name("");
    add_display_options(join_, window);

    add_port(relay_, relay_port_);
    add_bind(relay_, options_.bind);
}

void OnlineCommands::run(const WindowOptions& window) const {
    if (relay_.parsed()) return run_relay(options_.bind, relay_port_);
    if (options_.has_no_window && options_.who() == PlayerKind::human)
        throw BadInput("--no-window needs a player who is not human, such as --as normal or --as pipe");
    if (host_.parsed()) return run_host(options_, window);
    if (options_.invitation.uses_relay && options_.invitation.code.empty())
        throw BadInput("--relay needs the host's --code, since the relay finds the game by it");
    run_join(options_, window);
}

}  // namespace pong
