#pragma once

#include <span>

#include "physics/flight.hpp"

// A straight row of discs that spans the room between two surfaces, or two corners, cannot move along its
// own line. Pair by pair, a push would run up and down it without end, so it is taken as rigid that way. Each
// disc can still leave sideways.
namespace pong {

/// Sets `Flight::track` for the discs of every such row, and for discs that are packed so that none can move.
void find_jams(const World& world, std::span<Flight> flights);

/// Takes from a jammed disc the velocity that it has no room for. If no bounce loses energy, that would
/// rattle for ever, so its energy goes into `rattle`, to be given back after the tick.
void keep_to_track(const World& world, Flight& flight, Vec2& rattle);

/// Whether their tracks keep these two out of each other's way, as they do neighbours in a row.
bool are_kept_apart(const World& world, const Flight& first, const Flight& second);

/// The change in a body's velocity from an impulse, less what a jam passes on to the walls.
inline Vec2 yield_to(const World& world, const Flight& flight, Vec2 impulse) {
    return along_track(flight, impulse) / mass_of(world, flight.ball);
}

}  // namespace pong
