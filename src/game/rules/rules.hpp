#pragma once

#include <concepts>

#include "pong/game/match.hpp"

namespace pong {

/// What each kind of `Rules` must provide. There are no defaults, so a missing function fails the build.
template <class Kind>
concept RuleSet = requires(const Kind& rules, const Court& court, Match& match, Events& events) {
    { Kind::scoring } -> std::convertible_to<Scoring>;
    { first_ball(rules, court, match) } -> std::same_as<Ball>;  // of the game's first serve
    hold_serve(rules, match);                                   // on each tick of the wait for a serve
    serve(rules, court, match);                                 // puts `match.next_serve` in play
    referee(rules, court, match, events);                       // on each tick of a rally
};

/// What wins a game on this court, if it is played for points.
std::optional<Target> target_of(const Court& court);

/// Sets up the first serve, or starts the rally at once if the court has a ball in flight.
void begin_game(const Court& court, Match& match);

/// Starts the wait for a ball like the first of the game.
void serve_afresh(const Court& court, Match& match);

/// Before the physics: sets a player's paddle moving, and adds the balls that they drop.
void apply_input(const Court& court, Match& match, Player player, const Input& input);

/// After the physics: counts returns, scores, serves and ends the game.
void apply_rules(const Court& court, Match& match, Events& events);

}  // namespace pong
