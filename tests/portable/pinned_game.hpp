#pragma once

#include "game/session.hpp"

namespace pong {

/// The hash that tests/samples/hashes.txt holds for a court: of one whole game, or of the first ten seconds
/// on a court that has no end.
inline std::uint64_t pinned_hash(const Court& court) {
    const Tick seconds = scoring(court) == Scoring::nothing ? 10 : 3600;
    const Setup setup{court, {{PlayerKind::hard, PlayerKind::normal}}, 1};
    Session session(setup, make_seats(setup));
    while (!session.is_over() && session.match.tick < seconds * ticks_per_second) session.tick();
    return hash(session.match);
}

}  // namespace pong
