#pragma once

#include "physics/flight.hpp"

// Discs meet in two ways. A collision obeys the restitution and is reported. A push, such as the weight of
// one disc on another, only keeps them out of each other.
namespace pong {

/// A ball is crowded once it has had several contacts in one tick.
enum class Company { clear, crowded };

/// Two balls at the instant that they meet.
struct Rebound {
    Ball first;  ///< as it was just before
    Ball second;
    Vec2 normal;  ///< from the first to the second
    bool is_push = false;
};

/// Sends two touching balls apart.
Rebound rebound(const World& world, Flight& first, Flight& second, Company company);

/// Whether a contact with a surface is a push, and no bounce.
bool is_push(const World& world, const Flight& flight, const Contact& contact);

}  // namespace pong
