#pragma once

#include <optional>
#include <string>

#include "game/setup.hpp"
#include "storage/languages/court_words.hpp"
#include "storage/profile/records.hpp"
#include "ui/kit/words.hpp"

// Who is playing, and what they are called.
namespace pong {

inline constexpr EnumTable<PlayerKind, std::string_view> player_labels{
    {to_tr("A friend"), to_tr("Easy"), to_tr("Normal"), to_tr("Hard"), to_tr("Expert"), to_tr("Follow"),
     to_tr("Still"), to_tr("Program")}};

/// The seat of the person, or of the first of two.
inline Player first_person(const Setup& setup) {
    return setup.is_person(Player::one) || !setup.is_person(Player::two) ? Player::one : Player::two;
}

/// Who plays against that person, unless it is another person or nobody.
inline std::optional<PlayerKind> computer_rival(const Setup& setup) {
    const Player seat = other(first_person(setup));
    if (!setup.court.world.paddles[seat] || setup.is_person(seat)) return std::nullopt;
    return setup.players[seat];
}

/// For a game that must be against the computer, whatever the settings say.
constexpr PlayerKind level_or_normal(PlayerKind kind) {
    return is_level(kind) ? kind : PlayerKind::normal;
}

/// Wins and losses against a level.
inline Tally tally_against(const Record& record, PlayerKind level) {
    const auto found = record.against.find(level);
    return found == record.against.end() ? Tally{} : found->second;
}

/// "You", "Player 2", "Hard" or "The Lobber".
inline std::string player_name(const Setup& setup, Player player) {
    const std::optional<Rival>& rival = setup.court.staging.rival;
    if (rival && !rival->name.empty() && player == Player::two && is_level(setup.players[player]))
        return tr_rival(*rival, rival->name);
    if (setup.players[player] != PlayerKind::human) return tr(player_labels[setup.players[player]]);
    if (!setup.has_two_people()) return tr("You");
    return player == Player::one ? tr("Player 1") : tr("Player 2");
}

}  // namespace pong
