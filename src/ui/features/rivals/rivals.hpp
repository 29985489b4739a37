#pragma once

#include "ui/hooks.hpp"

namespace pong {

/// The rival over its place, beside what there is to know of the game. Empty unless the computer plays one.
Entrance rival_entrance(const Series& series, AppState& app);

// What a medal against one of the tour's rivals earns: the rival as an opponent, and its crest to wear.

/// None on a plain court, or on one with a task or a rival of its own.
std::vector<NamedOpponent> beaten_opponents(const Court& court, AppState& app);

/// The seats, with player 2 keeping its habit if it is such an opponent.
Seats with_visitors_habit(Seats seats, const Setup& setup, AppState& app);

/// Nothing until a rival has been beaten.
void show_crest_choice(Column& column, AppState& app);

}  // namespace pong
