#include "ui/play/score/contest.hpp"

#include "ui/play/picture/hud.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/play/score/result.hpp"

namespace pong {
namespace {

constexpr int least_celebrated_best = 4;  // returns; fewer are kept, but anybody can make them

/// Whether these players can set a record on this kind of court.
bool plays_for_records(const Setup& setup) {
    if (!setup.has_person() || scoring(setup.court) == Scoring::nothing) return false;
    const std::optional<PlayerKind> rival = computer_rival(setup);
    return !rival || (scoring(setup.court) == Scoring::points && is_level(*rival));
}

/// A new series against the level above, if a person has just played one that has a level above it.
std::optional<Button> next_level(const Series& series, AppState& app) {
    const std::optional<PlayerKind> rival = computer_rival(series.setup);
    const auto place = static_cast<std::size_t>(std::ranges::find(levels, rival.value_or(PlayerKind::human)) -
                                                levels.begin());
    if (!series.setup.has_person() || series.setup.court.staging.rival || place + 1 >= levels.size())
        return std::nullopt;
    const PlayerKind level = levels.at(place + 1);
    Series next = next_game(series);
    next.matches = {};
    next.setup.players[other(first_person(next.setup))] = level;
    return Button{tr("Next: {level}", {{"level", tr(player_labels[level])}}),
                  [start = play_next(next, app), level, &app] {
                      app.settings.opponent = level;
                      start();
                  }};
}

void tell_match(Result& result, const LiveGame& game, const Series& series, AppState& app) {
    const bool is_long = series.games_to_win > 1;
    const Blank games{"games", score_text(series.games, game.setup())};
    if (is_long)
        result.notes.push_back(series.is_decided() ? tr("Games {games}, and the match", {games})
                                                   : tr("Games {games} in a best of three", {games}));
    if (series.matches[Player::one] + series.matches[Player::two] > (series.is_decided() ? 1 : 0))
        result.notes.push_back(
            tr("Matches {matches}", {{"matches", score_text(series.matches, game.setup())}}));
    result.details = lead_chart(game.story, first_in_score(game.setup()));
    result.has_confetti = game.record_news().is_milestone;

    result.choices = {
        {series.is_decided() ? tr("Rematch") : tr("Next game"), play_next(next_game(series), app)}};
    const std::optional<Button> next = next_level(series, app);
    if (next && series.is_decided() && result.winner == first_person(game.setup()))
        result.choices.insert(result.has_confetti || is_long ? result.choices.begin() : result.choices.end(),
                              *next);
    if (is_long && !series.is_decided())
        result.leaving_question = tr("Leave? The match is not over, and will be lost.");
}

void tell_run(Result& result, const LiveGame& game, const Series& series, AppState& app) {
    const RecordNews& news = game.record_news();
    result.details = run_chart(game.match().returns, news.before.best);
    result.has_confetti = news.is_new_record && news.before.best > 0;
    result.choices = {{tr("Play again"), play_next(next_game(series), app)}};
}

}  // namespace

Scoreboard Contest::scoreboard(const Court& court) const {
    if (scoring(court) == Scoring::nothing) return Scoreboard::none;
    return scoring(court) == Scoring::points ? Scoreboard::both_scores : Scoreboard::returns;
}

std::string Contest::no_record_reason(const LiveGame& game) const {
    if (!plays_for_records(game.setup()) || game.has_ended()) return "";
    if (game.record_key().empty()) return tr("A changed court sets no record.");
    if (game.is_assisted_now()) return tr("No record is set while the settings assist play.");
    return game.is_unaided() ? "" : tr("No record from here on: the game has been assisted or altered.");
}

/// Only a game that has ended with no help is a win or a loss.
RecordNews Contest::keep(const LiveGame& game, Profile& profile) const {
    const Setup& setup = game.setup();
    if (!plays_for_records(setup)) return {};
    if (game.record_key().empty()) return {tr("A changed court sets no record.")};

    profile.refresh();  // another copy of the game may have done better meanwhile
    RecordNews news{.before = profile.record(game.record_key())};
    Record record{game.unaided_best()};
    const bool has_result = game.has_ended() && game.is_unaided();
    if (const std::optional<PlayerKind> rival = computer_rival(setup); rival && has_result) {
        const bool has_won = winner(game.court(), game.match()) == first_person(setup);
        record.against[*rival] = has_won ? Tally{1, 0} : Tally{0, 1};
        news.is_milestone = has_won && tally_against(news.before, *rival).wins == 0;
    }
    const bool is_best = (has_result || record.best > 0) && profile.add_game(game.record_key(), record);
    news.is_new_record = is_best && record.best >= least_celebrated_best;
    const Blank best{"best", record.best};
    if (!news.is_new_record) {
        if (!game.is_unaided()) news.words = tr("An assisted or altered game sets no record.");
    } else if (scoring(game.court()) == Scoring::points) {
        news.words = game.is_unaided() ? tr("New record: a rally of {best}!", {best})
                                       : tr("New record, before any help: a rally of {best}!", {best});
    } else {
        news.words = game.is_unaided() ? tr("New record: {best}!", {best})
                                       : tr("New record, before any help: {best}!", {best});
    }
    return news;
}

std::string Contest::describe_record(const Court& court, const Record& record) const {
    if (record.best == 0) return "";
    return scoring(court) == Scoring::points ? tr("Longest rally {best}", {{"best", record.best}})
                                             : tr("Best score {best}", {{"best", record.best}});
}

Result Contest::outcome(const GameOnScreen& game) const {
    const Match& match = game.match();
    const Setup& setup = game.setup();
    Result result{.heading = tr("Game over"), .winner = winner(game.court(), match)};
    if (result.winner) {
        const bool is_yours = setup.is_person(*result.winner) && !setup.has_two_people();
        const bool is_computers = setup.has_person() && !setup.is_person(*result.winner) &&
                                  !setup.has_program() && !setup.court.staging.rival;
        result.heading = is_yours       ? tr("You win")
                         : is_computers ? tr("The computer wins")
                                        : tr("{name} wins", {{"name", player_name(setup, *result.winner)}});
    }
    if (scoring(game.court()) == Scoring::points) {
        result.score = score_text(match.score, setup);
        result.figures.push_back({std::to_string(match.longest_rally), tr("longest rally")});
    } else {
        result.score = tr_count("{count} return", "{count} returns", match.returns);
        const long seconds = std::lround(static_cast<double>(match.tick) * tick_seconds / game.court().pace);
        result.figures.push_back({tr("{seconds} s", {{"seconds", seconds}}), tr("time played")});
    }
    return result;
}

void Contest::tell(Result& result, const LiveGame& game, const Series& before, AppState& app) const {
    const bool is_match = scoring(game.court()) == Scoring::points;
    (is_match ? tell_match : tell_run)(result, game, with_win(before, result.winner), app);

    const RecordNews& news = game.record_news();
    if (const std::optional<PlayerKind> rival = computer_rival(game.setup()); rival && news.is_milestone)
        result.good_news = tr("First win against {level}", {{"level", tr(player_labels[*rival])}});
    if (news.is_new_record && result.good_news.empty()) {
        result.good_news = news.words;
    } else {
        result.notes.push_back(news.words);
    }
}

}  // namespace pong
