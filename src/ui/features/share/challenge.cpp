#include "ui/features/share/challenge.hpp"

#include "game/goals/goal.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/features/share/share_screen.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

std::optional<int> final_figure(const Setup& setup, const Match& match) {
    const Court& court = setup.court;
    if (court.goal)
        return medal_of(court, match) == Medal::none ? std::nullopt : std::optional(measure_of(court, match));
    if (scoring(court) == Scoring::returns) return match.returns;
    return match.score[first_person(setup)] - match.score[other(first_person(setup))];
}

/// Says how the game compares, and puts the answer and another try in place of the usual ways on.
void tell_answer(const Challenge& theirs, Result& result, const std::shared_ptr<RecordedGame>& game,
                 const Series& series, AppState& app) {
    const Court& court = game->court();
    const std::optional<Challenge> mine = challenge_from(*game);
    const bool is_better = mine && (court.goal ? mine->figure < theirs.figure : mine->figure > theirs.figure);
    const Blank name{"name", challenger_name(theirs)};
    const Blank figure{"figure", describe_challenge(court, theirs)};
    result.has_confetti = is_better;
    result.notes.clear();
    if (is_better) {
        result.good_news = tr("You beat {name} ({figure})", {name, figure});
    } else if (game->has_had_help) {
        result.notes = {tr("A game with help from the lab or added balls is no answer.")};
    } else if (mine && mine->figure == theirs.figure) {
        result.good_news = tr("Level with {name} ({figure})", {name, figure});
    } else {
        result.notes = {tr("Still to beat: {name} ({figure})", {name, figure})};
    }

    result.choices = {
        {tr("Try again"), play_next(next_game(series), app), court.goal ? Action::again : Action::none}};
    if (!mine) return;
    const Act answer = [game, &app] { app.go(std::make_shared<ShareScreen>(game, Shared::challenge, app)); };
    result.choices.insert(is_better ? result.choices.begin() : result.choices.end(),
                          {tr("Send it back"), answer});
}

}  // namespace

bool suits_a_challenge(const Setup& setup) {
    const std::optional<PlayerKind> rival = computer_rival(setup);
    const bool has_figure =
        setup.court.goal ? setup.is_person(Player::one) : scoring(setup.court) != Scoring::nothing;
    return has_figure && setup.has_person() && !setup.has_two_people() &&
           (!rival || (is_level(*rival) && opponent_on(setup.court, *rival) == *rival));
}

std::optional<Challenge> challenge_from(const RecordedGame& game) {
    const Setup& setup = game.setup();
    if (!game.session().is_over() || game.has_had_help || !suits_a_challenge(setup)) return std::nullopt;
    const std::optional<int> figure = final_figure(setup, game.match());
    if (!figure) return std::nullopt;
    return Challenge{.seed = setup.seed,
                     .figure = *figure,
                     .opponent = computer_rival(setup).value_or(PlayerKind::normal),
                     .is_assisted = game.has_had_assist};
}

std::string describe_challenge(const Court& court, const Challenge& challenge) {
    const int figure = challenge.figure;
    const std::string words =
        court.goal                           ? describe_figure(court, figure)
        : scoring(court) == Scoring::returns ? tr_count("{count} return", "{count} returns", figure)
        : figure < 0 ? tr_count("{count} point behind", "{count} points behind", -figure)
                     : tr_count("{count} point ahead", "{count} points ahead", figure);
    return challenge.is_assisted ? tr("{figure}, with an assist", {{"figure", words}}) : words;
}

std::string challenger_name(const Challenge& challenge) {
    return challenge.name.empty() ? tr("A friend") : challenge.name;
}

Series series_from_link(const Setup& setup, const std::optional<Challenge>& challenge) {
    Occasion occasion{.keeps_seed = challenge.has_value()};
    if (challenge)
        occasion.aim = tr("To beat: {figure}",
                          {{"figure", describe_challenge(setup.court, {.figure = challenge->figure})}});
    occasion.tell = [challenge](Result& result, const std::shared_ptr<LiveGame>& game, const Series& series,
                                AppState& app) {
        std::erase(result.notes, game->record_news().words);
        if (challenge) tell_answer(*challenge, result, game, series, app);
        game->features.of<Answering>().is_offered = challenge.has_value();
    };
    // The link's own screen has shown the briefing.
    return {.setup = setup, .is_first_game = false, .occasion = occasion};
}

}  // namespace pong
