#include "app/commands.hpp"

#include <fmt/format.h>

#include <map>
#include <random>

#include "sdl/user_folder.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/file_system.hpp"
#include "storage/profile/profile.hpp"

namespace pong {

std::optional<Link> link_given(const std::string& argument) {
    std::error_code unknown;
    if (!has_link(argument) || std::filesystem::exists(path_from(argument), unknown)) return std::nullopt;
    return read_link(argument);
}

Setup make_setup(const GameOptions& game) {
    const std::optional<Link> link = link_given(game.court);
    Setup setup{
        link ? court_in(*link, game.overrides) : load_court(game.court, courts_folder(), game.overrides),
        game.players, game.seed.value_or(std::random_device{}() >> 1U)};
    if (link && link->challenge) {
        setup.seed = game.seed.value_or(link->challenge->seed);
        if (!game.has_chosen_p2 && is_level(game.players[Player::two]))
            setup.players[Player::two] = link->challenge->opponent;
    }
    if (!game.has_chosen_p2) setup.players[Player::two] = opponent_on(setup.court, game.players[Player::two]);
    for (const Player player : both_players) {
        if (game.players[player] != PlayerKind::pipe) continue;
        if (game.players[other(player)] == PlayerKind::pipe)
            throw BadInput("only one of --p1 and --p2 can be pipe");
        if (!setup.court.world.paddles[player])
            throw BadInput(
                fmt::format("--p{0} pipe: this court has no paddle{0}", player == Player::one ? 1 : 2));
    }
    return setup;
}

FilePath court_file(const GameOptions& game) {
    if (link_given(game.court)) return {};
    const CourtSource source = find_court(game.court, courts_folder());
    return source.built_in ? FilePath{} : source.path;
}

FilePath courts_folder() {
    const FilePath folder = user_folder();
    return folder.empty() ? folder : folder / "courts";
}

void check_outputs(const FilePath& input, const CsvOptions& csv, const GameOptions& game,
                   const FilePath& gif) {
    const FilePath home = user_folder();
    const std::array<std::pair<std::string_view, FilePath>, 8> files{
        {{"your settings", home.empty() ? home : home / settings_file_name},
         {"your records", home.empty() ? home : home / records_file_name},
         {"the input", input},
         {"--trace", csv.trace},
         {"--bounces", csv.bounces},
         {"--record", game.record},
         {"--gif", gif},
         {"the pipe player's output", game.has_pipe() ? "-" : ""}}};
    std::map<FilePath, std::string_view> roles;
    for (const auto& [role, path] : files) {
        if (path.empty()) continue;  // not asked for; libc++ would take it for the current folder
        const FilePath identity = file_identity(path);
        if (identity.empty()) continue;
        const auto [earlier, is_new] = roles.emplace(identity, role);
        if (!is_new)
            throw BadInput(fmt::format("{} and {} cannot both be {}", earlier->second, role, text_of(path)));
    }
    for (const FilePath& output : {csv.trace, csv.bounces, game.record, gif}) {
        if (output.empty() || output == "-") continue;
        if (holds_a_court(output))
            throw BadInput(text_of(output) +
                           " is a court, and no output may replace one; choose another name");
        require_writable(output);
    }
}

void save_recording(const FilePath& path, const Replay& replay) {
    write_file(path, replay_text(replay));
    if (replay.is_cut_short) print_warning(cut_short_words(replay));
}

void print_summary(const Summary& summary, const ReportOptions& report, const GameOptions& game) {
    const std::string text = report.json ? as_json(summary) : as_text(summary);
    if (report.csv.trace == "-" || report.csv.bounces == "-" || game.record == "-" || game.has_pipe()) {
        fmt::print(stderr, "{}", text);
    } else {
        write_file("-", text);
    }
}

}  // namespace pong
