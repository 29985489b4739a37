#include "app/cli/online_options.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "app/cli/options.hpp"
#include "net/relay/relay_message.hpp"
#include "storage/profile/player_name.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

CLI::Option* add_port(CLI::App& command, std::uint16_t& port) {
    return command
        .add_option(
            "--port", port,
            fmt::format("The port, for UDP and for the page; 0 takes any free one (default {})", port))
        ->transform(whole_number(0, UINT16_MAX))
        ->type_name("N");
}

void add_bind(CLI::App& command, std::string& address) {
    command.add_option("--bind", address, "Use only this local address; with 127.0.0.1, no games are listed")
        ->check([](const std::string& text) { return text.empty() ? "needs an address" : ""; })
        ->type_name("ADDRESS");
}

void add_relay(CLI::App& command, Invitation& invitation) {
    const auto set = [&invitation](const std::string& text) {
        invitation.address = read_relay_address(text);
        invitation.uses_relay = true;
    };
    command.add_option_function<std::string>("--relay", set, "Meet through the pong relay that runs there")
        ->type_name("ADDRESS[:PORT]");
}

CLI::Option* add_page(CLI::App& command, FilePath& folder) {
    return add_file(command, "--page", folder,
                    "Serve this web build (default: the one that is installed or built)")
        ->type_name("FOLDER");
}

/// As links start with it, with a slash at its end. A host takes no other kind from a relay.
std::string read_public_address(std::string_view text) {
    constexpr std::string_view scheme = "https://";
    if (text.ends_with('/')) text.remove_suffix(1);
    if (!text.starts_with(scheme) || text.find('/', scheme.size()) != std::string_view::npos ||
        text.size() >= longest_page_address) {
        throw CLI::ValidationError(
            "--public",
            fmt::format("must be like https://pong.example.org, with no path and under {} characters",
                        longest_page_address));
    }
    split_address(text.substr(scheme.size()), 1);  // only to check it
    return std::string(text) + '/';
}

/// A link brings its code with it, but `--code` comes first.
void read_host(const std::string& text, Invitation& invitation) {
    if (text.find_first_of("/#") == std::string::npos) {
        split_address(text, usual_game_port);  // only to check it
        invitation.address = text;
        return;
    }
    const std::string code = invitation.code;
    invitation = read_invitation(code.empty() ? text : text.substr(0, text.find('#')) + " --code " + code);
}

void add_meeting_options(CLI::App& command, OnlineOptions& options, const std::string& code_help) {
    add_relay(command, options.invitation);
    const auto set_code = [&options](const std::string& text) {
        options.invitation.code = clean_code(text).value_or("");
        if (options.invitation.code.empty())
            throw CLI::ValidationError(
                "--code", fmt::format("must be eight letters and digits, not \"{}\"", one_line(text)));
    };
    command.add_option_function<std::string>("--code", set_code, code_help)->type_name("CODE");
    command
        .add_option("--name", options.name,
                    "What the other side calls you (default: the name in your settings)")
        ->transform(clean_name)
        ->check([](const std::string& text) { return text.empty() ? "needs a name" : ""; })
        ->type_name("NAME");
    add_bind(command, options.bind);
    add_player(command, "--as", options.game.players[Player::one], Humans::welcome);
    command.add_flag("--no-window", options.has_no_window,
                     "Play one match in real time, print the summary and exit");
    command.add_flag("--json", options.report.json, "Print the summary as JSON");
    add_file(command, "--record", options.game.record, "Save a replay");
}

}  // namespace

OnlineCommands::OnlineCommands(CLI::App& app, WindowOptions& window)
    : host_(*app.add_subcommand("host", "Open a game for a friend, on another machine or in a browser")),
      join_(*app.add_subcommand("join", "Join a friend's game")),
      relay_(*app.add_subcommand(
          "relay", "Serve the page, and pass games between friends who cannot reach each other")) {
    add_court_options(host_, options_.game);
    add_meeting_options(host_, options_, "Eight letters and digits that let a guest in (default random)");
    add_port(host_, options_.port)->excludes("--relay");
    add_page(host_, options_.page)->excludes("--relay");
    add_display_options(host_, window);

    add_meeting_options(join_, options_, "The host's code; without it, the host is asked to accept you");
    join_
        .add_option_function<std::string>(
            "ADDRESS", [this](const std::string& text) { read_host(text, options_.invitation); },
            "An invitation's link, or the host, with :PORT if need be (default: search the local network)")
        ->excludes("--relay")
        ->type_name("");
    add_display_options(join_, window);

    add_port(relay_, relay_options_.port);
    add_bind(relay_, relay_options_.bind);
    add_page(relay_, relay_options_.page);
    relay_
        .add_option_function<std::string>(
            "--public",
            [this](const std::string& text) { relay_options_.public_address = read_public_address(text); },
            "The page's address for links, when a proxy such as Caddy stands in front")
        ->type_name("URL");
}

void OnlineCommands::run(const WindowOptions& window) const {
    if (relay_.parsed()) return run_relay(relay_options_);
    if (options_.has_no_window && options_.who() == PlayerKind::human)
        throw BadInput("--no-window needs a player who is not human, such as --as normal or --as pipe");
    if (host_.parsed()) return run_host(options_, window);
    if (options_.invitation.uses_relay && options_.invitation.code.empty())
        throw BadInput("--relay needs the host's --code, since the relay finds the game by it");
    run_join(options_, window);
}

}  // namespace pong
