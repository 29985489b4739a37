#include "ui/match/record_keeping.hpp"

#include <fmt/format.h>

#include "ui/goals/goal_words.hpp"
#include "ui/picture/hud.hpp"

namespace pong {

Player first_person(const Setup& setup) {
    return setup.is_person(Player::one) ? Player::one : Player::two;
}

std::optional<PlayerKind> computer_rival(const Setup& setup) {
    const Player seat = other(first_person(setup));
    if (!setup.court.world.paddles[seat] || setup.is_person(seat)) return std::nullopt;
    return setup.players[seat];
}

Tally tally_against(const Record& record, PlayerKind level) {
    const auto found = record.against.find(level);
    return found == record.against.end() ? Tally{} : found->second;
}

bool is_assisted(const Settings& settings) {
    return settings.game_speed != 100 || settings.large_paddle || settings.one_button;
}

bool plays_for_records(const Setup& setup) {
    if (!setup.has_person() || scoring(setup.court) == Scoring::nothing) return false;
    const std::optional<PlayerKind> rival = computer_rival(setup);
    return !rival || (scoring(setup.court) == Scoring::points && is_level(*rival));
}

int best_of(const Court& court, const Match& match) {
    return scoring(court) == Scoring::points ? match.longest_rally : match.returns;
}

RecordNews keep_record(const RecordedGame& game, int unaided_best, const std::string& key, Profile& profile) {
    const Setup& setup = game.setup();
    if (!plays_for_records(setup)) return {};
    if (key.empty()) return {"A changed court sets no record"};

    const Record before = profile.record(key);
    RecordNews news{.best_before = before.best};
    Record record{unaided_best};
    const bool has_result = game.has_ended() && game.is_unaided();
    if (const std::optional<PlayerKind> rival = computer_rival(setup); rival && has_result) {
        const bool has_won = winner(game.court(), game.match()) == first_person(setup);
        record.against[*rival] = has_won ? Tally{1, 0} : Tally{0, 1};
        news.is_first_win = has_won && tally_against(before, *rival).wins == 0;
    }
    news.is_new_record = (has_result || unaided_best > 0) && profile.add_game(key, record);
    if (news.is_new_record) {
        news.words = fmt::format("New record{}: {}{}!", game.is_unaided() ? "" : ", before any help",
                                 scoring(game.court()) == Scoring::points ? "a rally of " : "", record.best);
    } else if (!game.is_unaided()) {
        news.words = "An assisted or altered game sets no record";
    }
    return news;
}

std::string describe_record(const Court& court, const Record& record, PlayerKind opponent) {
    if (court.goal) return describe_best(court, record);
    if (record == Record{}) return "";
    std::string text =
        fmt::format("{} {}", scoring(court) == Scoring::points ? "Longest rally" : "Best score", record.best);
    if (const auto tally = record.against.find(opponent); tally != record.against.end()) {
        text += fmt::format(" · against {}: {} won, {} lost", lower_case(player_labels[opponent]),
                            tally->second.wins, tally->second.losses);
    }
    return text;
}

}  // namespace pong
