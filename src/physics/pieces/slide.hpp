#pragma once

#include "physics/flight.hpp"

// A ball that barely rebounds from a slope slides along it, in place of ever smaller bounces.
namespace pong {

/// Whether this contact is one for `settle`, and not for the upright walls' rule.
bool may_slide(const World& world, const Hit& hit, const Flight& flight);

/// For a flight that has just bounced. If that was too faint to follow, starts a slide, or wedges the ball
/// between this surface and its last. If the touch was faint too, `contact` is made to show no change.
void settle(const World& world, const Hit& hit, Flight& flight, Contact& contact);

/// The path with all that heads into or out of the surface taken away.
Path along_slide(const Slide& slide, const Path& free);

/// Flies to the end of the slide, which counts as a contact with no change, unless another comes first.
Contact finish_slide(const World& world, Flight& flight, Paddles paddles);

}  // namespace pong
