#pragma once

#include "ui/match/sound.hpp"

namespace pong {

inline std::optional<Cue> table_tennis_cue(const Contact& contact) {
    if (contact.after.struck_by) return Cue::racket;
    if (contact.surface == Surface::table) return Cue::table;
    return contact.surface == Surface::net ? std::optional(Cue::net) : std::nullopt;
}

/// In table tennis a point is heard when it is called, since a ball that leaves the court may be long dead.
/// Adds the sounds of a serve and of a call, and says whether the court has such an umpire.
inline bool add_umpire_sounds(std::vector<Sound>& sounds, const Court& court, const Match& match,
                              const Events& events) {
    if (!std::holds_alternative<TableTennisRules>(court.rules)) return false;
    if (events.served) sounds.push_back({Cue::racket, 0.4, pan_of(match.world, match.next_serve.position)});
    if (events.ruling && events.ruling->scorer && match.phase != Phase::over) sounds.push_back({Cue::point});
    return true;
}

}  // namespace pong
