#pragma once

#include <string>

#include "pong/game/court.hpp"

// A court's own words, for the screen. Only a built-in court's are translated, and they are known by the name
// and the description together. So a changed game keeps them, and a user's court of the same name does not.
namespace pong {

/// `words` is the court's name, its description or its question.
std::string tr_court(const Court& court, const std::string& words);

/// `words` is the rival's name or one of its lines. A rival is known by its name and its first line.
std::string tr_rival(const Rival& rival, const std::string& words);

}  // namespace pong
