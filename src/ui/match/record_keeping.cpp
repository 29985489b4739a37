#include "ui/match/record_keeping.hpp"

#include <fmt/format.h>

#include "ui/picture/hud.hpp"

namespace pong {

bool is_assisted(const Settings& settings) {
    return settings.game_speed != 100 || settings.large_paddle || settings.one_button;
}

RecordNews keep_record(const RecordedGame& game, const std::string& key, Profile& profile) {
    const Setup& setup = game.setup();
    const Player person = setup.is_person(Player::one) ? Player::one : Player::two;
    if (!setup.is_person(person)) return {};

    if (key.empty()) return {"A changed court sets no record"};
    if (game.has_had_help) return {"An assisted or altered game sets no record"};

    const PlayerKind rival = setup.players[other(person)];
    const bool has_computer = game.court().world.paddles[other(person)] && rival != PlayerKind::human;
    const std::optional<Player> won = winner(game.court(), game.match());
    if (has_computer && !(won && is_level(rival))) return {};

    Record record{won ? game.match().longest_rally : game.match().returns};
    if (has_computer) record.against[rival] = won == person ? Tally{1, 0} : Tally{0, 1};
    if (!profile.add_game(key, record)) return {};
    return {fmt::format("New record: {}{}!", won ? "a rally of " : "", record.best), true};
}

std::string describe_record(const Court& court, const Record& record, PlayerKind opponent) {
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
