#include "storage/exports/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <sstream>

#include "storage/text.hpp"

namespace pong {

void add_game(Summary& summary, const Court& court, const Match& match) {
    ++summary.games;
    if (match.phase != Phase::over) ++summary.unfinished;
    if (const std::optional<Player> player = winner(court, match)) ++summary.wins[*player];
    for (const Player player : both_players) summary.points[player] += match.score[player];
    summary.returns += match.returns;
    summary.longest_rally = std::max(summary.longest_rally, match.longest_rally);
    summary.ticks += match.tick;
    summary.hash = scramble(summary.hash) ^ hash(match);  // scramble(0) is 0, so one game keeps its own hash
}

std::string as_text(const Summary& summary) {
    return fmt::format(
        "Court          {}\n"
        "Seed           {}\n"
        "Games          {} ({} unfinished)\n"
        "Wins           {}\n"
        "Points         {}\n"
        "Returns        {}\n"
        "Longest rally  {}\n"
        "Ticks          {} ({:.1f} s)\n"
        "Hash           {:016x}\n",
        one_line(summary.court), summary.seed, summary.games, summary.unfinished,
        fmt::join(summary.wins, " - "), fmt::join(summary.points, " - "), summary.returns,
        summary.longest_rally, summary.ticks, static_cast<double>(summary.ticks) * tick_seconds,
        summary.hash);
}

std::string as_json(const Summary& summary) {
    const toml::table table{
        {"court", summary.court},
        {"seed", summary.seed},
        {"games", summary.games},
        {"unfinished", summary.unfinished},
        {"wins", toml::array{summary.wins[Player::one], summary.wins[Player::two]}},
        {"points", toml::array{summary.points[Player::one], summary.points[Player::two]}},
        {"returns", summary.returns},
        {"longest_rally", summary.longest_rally},
        {"ticks", summary.ticks},
        {"hash", fmt::format("{:016x}", summary.hash)},
    };
    std::ostringstream stream;
    stream << toml::json_formatter(table) << '\n';
    return stream.str();
}

}  // namespace pong
