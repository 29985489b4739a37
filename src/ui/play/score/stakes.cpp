#include "ui/play/score/stakes.hpp"

#include <algorithm>

#include "game/rules/rules.hpp"
#include "ui/hooks.hpp"

namespace pong {

std::string Stakes::words() const {
    if (kind == Kind::deuce) return tr("Deuce");
    return kind == Kind::game_point ? tr("Game point") : tr("Match point");
}

std::optional<Stakes> stakes_of(const Court& court, const Match& match, const Standing& standing) {
    const std::optional<Target> target = target_of(court);
    if (!target || match.phase == Phase::over) return std::nullopt;
    const auto can_win = [&](Player player) {
        const int points = match.score[player] + 1;
        const bool ends_match =
            points >= target->points && points - match.score[other(player)] >= target->win_by;
        return contest_on(court).ends_with_point(court, match, player, ends_match);
    };
    const auto can_win_match = [&](Player player) {
        return can_win(player) && standing.games[player] + 1 >= standing.games_to_win;
    };
    for (const Player player : both_players) {
        if (!can_win(player)) continue;
        return Stakes{std::ranges::any_of(both_players, can_win_match) ? Stakes::Kind::match_point
                                                                       : Stakes::Kind::game_point,
                      can_win(other(player)) ? std::nullopt : std::optional(player)};
    }
    const int points = match.score[Player::one];
    if (points == match.score[Player::two] && points >= std::max(target->points - 1, 1))
        return Stakes{Stakes::Kind::deuce};
    return std::nullopt;
}

}  // namespace pong
