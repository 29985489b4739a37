#include "app/cli/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <string_view>
#include <vector>

#include "storage/languages/language.hpp"
#include "storage/text.hpp"

namespace pong {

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

void add_court_options(CLI::App& command, GameOptions& game) {
    command.add_option("COURT", game.court, "A court's name, a file's path or a link (default classic)")
        ->type_name("");
    command.add_option("--seed", game.seed, "The same seed and inputs give the same game (default random)")
        ->transform(whole_number(0, largest_seed))
        ->type_name("N");
    command
        .add_option_function<std::string>(
            "--set", [&](const std::string& line) { game.overrides.push_back(line); },
            "Change one of the court's keys; may be repeated")
        ->trigger_on_parse()
        ->type_name("KEY=VALUE");
}

void add_game_options(CLI::App& command, GameOptions& game, Humans humans) {
    add_player(command, "--p1", game.players[Player::one], humans);
    add_player(command, "--p2", game.players[Player::two], humans);
    command.callback([&] { game.has_chosen_p2 = command.count("--p2") > 0; });
    add_court_options(command, game);
    add_file(command, "--record", game.record, "Save a replay");
}

void add_display_options(CLI::App& command, WindowOptions& window) {
    command.add_flag("--fullscreen", window.fullscreen, "Start in full screen");
    command.add_flag("--mute", window.mute, "Start with the sound off");
    std::vector<std::string> codes;
    for (const Language& language : all_languages()) codes.emplace_back(language.code);
    command.add_option("--language", window.language, "The window's language, for this run")
        ->transform(CLI::IsMember(codes, CLI::ignore_case).description(""))
        ->type_name(fmt::to_string(fmt::join(codes, "|")));
    command
        .add_option_function<std::string>(
            "--renderer", [&](const std::string& name) { window.software = name == "software"; },
            "auto uses the GPU if there is one")
        ->transform(CLI::IsMember({"auto", "software"}, CLI::ignore_case).description(""))
        ->type_name("auto|software");
}

void add_window_options(CLI::App& command, WindowOptions& window) {
    command.add_flag("--lab", window.lab, "Open games and replays in the physics lab");
    add_display_options(command, window);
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

void add_clip_options(CLI::App& command, ReplayOptions& replay) {
    CLI::Option* gif =
        add_file(command, "--gif", replay.gif, "Save the best rally, or a range, as an animated GIF")
            ->excludes("--verify", "--json", "--trace", "--bounces");
    const auto add_time = [&](const std::string& flag, std::optional<double>& time, const std::string& help) {
        command.add_option(flag, time, help)->check(check_seconds)->needs(gif)->type_name("SECONDS");
    };
    add_time("--from", replay.from, "Where the range starts (default the start)");
    add_time("--to", replay.to, "Where the range ends (default the end)");
}

}  // namespace pong
