#pragma once

#include <optional>

#include "physics/flight.hpp"

// Looking ahead, with the same flight and bounces as the step, but through the paddles.
namespace pong {

struct Arrival {
    Ball ball;  ///< as it arrives
    double seconds = 0;
    int bounces = 0;  ///< on the way
    int pieces = 0;   ///< how many of those are off a piece, or through one
};

/// Flies on to the next contact, unless the flight's time reaches `until` first.
std::optional<Contact> next_contact(const World& world, Flight& flight, double until,
                                    Paddles paddles = Paddles::ignored);

/// When and where a ball will come level with a paddle's face, unless it leaves the court first.
/// It sets off `delay` seconds from now, which matters to movers.
std::optional<Arrival> forecast(const World& world, const Ball& ball, const Paddle& paddle, double delay = 0);

/// The ball this much later, or where it leaves the court.
Ball ball_after(const World& world, const Ball& ball, double seconds, double delay = 0);

}  // namespace pong
