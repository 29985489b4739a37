#include "storage/exports/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <sstream>

#include "game/goals/goal.hpp"
#include "storage/courts/goal_file.hpp"
#include "storage/profile/records.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

void add_medal(MedalSummary& medals, const Court& court, const Match& match) {
    const Medal medal = medal_of(court, match);
    ++medals.counts[medal];
    if (medal == Medal::none) return;
    const int figure = measure_of(court, match);
    medals.best = std::max(medals.best, medal);
    medals.figure = std::min(figure, medals.figure.value_or(figure));
}

std::string medal_lines(const Summary& summary) {
    if (!summary.medals) return "";
    const auto& [measure, counts, best, figure] = *summary.medals;
    std::string medal(medal_names[best]);
    if (figure) medal += fmt::format(" ({}: {})", measure_names[measure], *figure);
    if (summary.games == 1) return fmt::format("Medal          {}\n", medal);
    return fmt::format(
        "Best medal     {}\n"
        "Medals         {} gold, {} silver, {} bronze, {} none\n",
        medal, counts[Medal::gold], counts[Medal::silver], counts[Medal::bronze], counts[Medal::none]);
}

void add_medal_keys(toml::table& table, const MedalSummary& medals) {
    toml::table counts;
    for (const Medal medal : {Medal::none, Medal::bronze, Medal::silver, Medal::gold})
        counts.insert(medal_names[medal], medals.counts[medal]);
    table.insert("medals", counts);
    table.insert("medal", medal_names[medals.best]);
    table.insert("within", measure_names[medals.measure]);
    if (medals.figure) table.insert("figure", *medals.figure);
}

}  // namespace

void add_game(Summary& summary, const Court& court, const Match& match) {
    ++summary.games;
    if (match.phase != Phase::over) ++summary.unfinished;
    if (const std::optional<Player> player = winner(court, match)) ++summary.wins[*player];
    for (const Player player : both_players) summary.points[player] += match.score[player];
    summary.returns += match.returns;
    summary.longest_rally = std::max(summary.longest_rally, match.longest_rally);
    summary.ticks += match.tick;
    summary.hash = scramble(summary.hash) ^ hash(match);  // scramble(0) is 0, so one game keeps its own hash
    if (!court.goal) return;
    if (!summary.medals) summary.medals = MedalSummary{court.goal->measure};
    add_medal(*summary.medals, court, match);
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
        "Hash           {:016x}\n{}",
        one_line(summary.court), summary.seed, summary.games, summary.unfinished,
        fmt::join(summary.wins, " - "), fmt::join(summary.points, " - "), summary.returns,
        summary.longest_rally, summary.ticks, static_cast<double>(summary.ticks) * tick_seconds, summary.hash,
        medal_lines(summary));
}

std::string as_json(const Summary& summary) {
    toml::table table{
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
    if (summary.medals) add_medal_keys(table, *summary.medals);
    std::ostringstream stream;
    stream << toml::json_formatter(table) << '\n';
    return stream.str();
}

}  // namespace pong
