#include "ui/result/game_result.hpp"

#include <fmt/format.h>

#include "game/goals/goal.hpp"
#include "ui/goals/goal_picture.hpp"
#include "ui/goals/goal_result.hpp"
#include "ui/goals/goal_words.hpp"
#include "ui/picture/court_view.hpp"
#include "ui/picture/hud.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/result/charts.hpp"
#include "ui/screens/play_screen.hpp"

namespace pong {
namespace {

void add_phrase(std::string& line, const std::string& phrase) {
    if (!phrase.empty()) line += (line.empty() ? "" : " · ") + phrase;
}

ResultChoice choice_to_play(std::string label, const Series& series) {
    return {std::move(label),
            [series](AppState& app) { return SwitchTo{std::make_shared<PlayScreen>(series, app)}; }};
}

/// A new series against the level above, if a person has just played one that has a level above it.
std::optional<ResultChoice> next_level(const Series& series) {
    if (!series.setup.has_person()) return std::nullopt;
    const std::optional<PlayerKind> rival = computer_rival(series.setup);
    const auto place = static_cast<std::size_t>(std::ranges::find(levels, rival.value_or(PlayerKind::human)) -
                                                levels.begin());
    if (place + 1 >= levels.size()) return std::nullopt;
    const PlayerKind level = levels.at(place + 1);
    Series next = next_game({series.setup, series.record_key, series.games_to_win});
    next.setup.players[other(first_person(next.setup))] = level;
    return ResultChoice{fmt::format("Next: {}", player_labels[level]), [next, level](AppState& app) {
                            app.settings.opponent = level;
                            return SwitchTo{std::make_shared<PlayScreen>(next, app)};
                        }};
}

void tell_match(Result& result, const LiveGame& game, const Series& series) {
    const Match& match = game.match();
    const bool is_first_win = game.record_news().is_first_win;
    const bool is_long = series.games_to_win > 1;
    if (is_long) {
        add_phrase(result.note, fmt::format("Games {}{}", left_to_right(series.games, match),
                                            series.is_decided() ? ", and the match" : " in a best of three"));
    }
    if (series.matches[Player::one] + series.matches[Player::two] > (series.is_decided() ? 1 : 0))
        add_phrase(result.note, "Matches " + left_to_right(series.matches, match));
    if (match.longest_rally > 0) result.best_rally = game.story().best_rally().served_at;
    result.draw_picture = [&game](Canvas& canvas, const Box& box) {
        draw_lead(canvas, box, game.story().scores, left_player(game.match().world));
    };
    result.has_confetti = is_first_win;

    result.choices = {choice_to_play(series.is_decided() ? "Rematch" : "Next game", next_game(series))};
    const std::optional<ResultChoice> next = next_level(series);
    if (next && series.is_decided() && result.winner == first_person(game.setup()))
        result.choices.insert(is_first_win || is_long ? result.choices.begin() : result.choices.end(), *next);
}

void tell_run(Result& result, const LiveGame& game, const Series& series) {
    const RecordNews& news = game.record_news();
    result.draw_picture = [returns = game.match().returns, best = news.best_before](
                              Canvas& canvas, const Box& box) { draw_run(canvas, box, returns, best); };
    result.has_confetti = news.is_new_record && news.best_before > 0;
    result.choices = {choice_to_play("Play again", next_game(series))};
}

void tell_plain_game(Result& result, const LiveGame& game, const Series& before) {
    const bool is_match = scoring(game.court()) == Scoring::points;
    (is_match ? tell_match : tell_run)(result, game, with_win(before, result.winner));

    const RecordNews& news = game.record_news();
    if (const std::optional<PlayerKind> rival = computer_rival(game.setup()); rival && news.is_first_win)
        result.good_news = fmt::format("First win against {}", player_labels[*rival]);
    add_phrase(news.is_new_record && result.good_news.empty() ? result.good_news : result.note, news.words);
}

}  // namespace

std::string left_to_right(const PerPlayer<int>& counts, const Match& match) {
    const Player left = left_player(match.world);
    return fmt::format("{} – {}", counts[left], counts[other(left)]);
}

std::vector<ResultFigure> figures_of(const GameOnScreen& game, const Story& story) {
    const Court& court = game.court();
    std::vector<ResultFigure> figures;
    if (scoring(court) == Scoring::points) {
        figures.push_back({std::to_string(game.match().longest_rally), "longest rally"});
    } else if (court.goal && court.goal->measure == Measure::seconds) {
        figures.push_back(
            {std::to_string(game.match().progress.returns), "returns"});  // the time is in the heading
    } else {
        const double seconds = static_cast<double>(game.match().tick) * tick_seconds / court.pace;
        figures.push_back({fmt::format("{:.0f} s", seconds), "lasted"});
    }
    const bool is_in_metres = std::holds_alternative<TableTennisRules>(court.rules) ||
                              std::holds_alternative<PracticeRules>(court.rules);
    figures.push_back({is_in_metres ? fmt::format("{:.1f} m/s", story.top_speed())
                                    : fmt::format("{:.1f}×", story.top_speed() / court.serve.speed),
                       "fastest ball"});
    if (court.slam) {
        PerPlayer<int> slams;
        for (const Story::SlamBy& slam : story.slams) ++slams[slam.player];
        const int own =
            slams[Player::one] + (court.goal ? 0 : slams[Player::two]);  // a goal is player 1's alone
        figures.push_back(
            {scoring(court) == Scoring::points ? left_to_right(slams, game.match()) : std::to_string(own),
             "slams"});
    }
    return figures;
}

Result game_result(const LiveGame& game, const Series& before) {
    Result result{.heading = outcome_heading(game),
                  .winner = winner(game.court(), game.match()),
                  .score = outcome_score(game),
                  .figures = figures_of(game, game.story())};
    (game.court().goal ? tell_goal : tell_plain_game)(result, game, before);
    result.choices.push_back({"Watch the whole game",
                              [&game](AppState&) { return std::make_shared<ReplayScreen>(game.replay()); }});
    result.choices.push_back({"Leave", [](AppState&) { return GoBack{}; }});
    return result;
}

std::string outcome_heading(const GameOnScreen& game) {
    if (game.court().goal) return upper_case(medal_labels[medal_of(game.court(), game.match())]);
    const std::optional<Player> victor = winner(game.court(), game.match());
    if (!victor) return "GAME OVER";
    const Setup& setup = game.setup();
    if (setup.has_person() && !setup.has_two_people()) {
        if (setup.is_person(*victor)) return "YOU WIN";
        if (!setup.has_program()) return "CPU WINS";
    }
    return player_name(game.court(), setup.players, *victor) + " WINS";
}

std::string outcome_score(const GameOnScreen& game) {
    const Match& match = game.match();
    if (match.progress.is_done) return describe_figure(game.court(), measure_of(game.court(), match));
    if (game.court().goal) return describe_progress(game.court(), match);
    if (scoring(game.court()) == Scoring::points) return left_to_right(match.score, match);
    return fmt::format("{} {}", match.returns, match.returns == 1 ? "return" : "returns");
}

}  // namespace pong
