#pragma once

#include "game/input_source.hpp"
#include "game/setup.hpp"

namespace pong {

/// A match, and a source of input for each seat. It needs no window, and every game runs on one.
struct Session {
    Session(const Setup& chosen, Seats seated);

    /// Plays one tick. A match that is over stays as it is.
    void tick();

    bool is_over() const { return match.phase == Phase::over; }

    /// Tells the seats that the game has ended. `tick` does so itself when the rules end it.
    void end_game();

    Setup setup;
    Seats seats;
    Match match;
    Inputs inputs;  ///< of the latest tick
    Events events;  ///< of the latest tick
};

/// The computer's players, and `program` in a `pipe` seat. A person's paddle stays still until they take it.
Seats make_seats(const Setup& setup, const std::shared_ptr<InputSource>& program = {});

}  // namespace pong
