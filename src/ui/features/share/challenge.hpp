#pragma once

#include "storage/links/link.hpp"
#include "ui/play/game_on_screen.hpp"
#include "ui/play/score/series.hpp"

// A challenge's figure is the one that medals go by, or else the returns of a run, or the lead in a match.
namespace pong {

/// Whether one person plays for a figure, against a level of the computer or against nobody.
bool suits_a_challenge(const Setup& setup);

/// A game as a challenge, with no name yet. Nothing unless it has ended with a figure, and with no help
/// from the lab.
std::optional<Challenge> challenge_from(const RecordedGame& game);

/// "29 seconds", "12 returns" or "3 points ahead".
std::string describe_challenge(const Court& court, const Challenge& challenge);

/// Who sent it.
std::string challenger_name(const Challenge& challenge);

/// Games on a court that came in a link. They set no record, and each try at a challenge has its seed.
Series series_from_link(const Setup& setup, const std::optional<Challenge>& challenge);

}  // namespace pong
