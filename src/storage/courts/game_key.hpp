#pragma once

#include <string>

#include "pong/game/court.hpp"

namespace pong {

/// A name for the game on a court, such as "game:0123456789abcdef". It comes from the values that were
/// loaded, so it does not matter how the file spelt them. Nor do the court's name, words, look or units.
///
/// Users' records are filed under it, so it may never change for a given game. A new field of `Court` that
/// changes play needs a line in game_key.cpp, which says nothing while the field has its default.
std::string game_key(const Court& court);

}  // namespace pong
