#pragma once

#include <memory>

#include "pong/game/match.hpp"

namespace pong {

/// Whatever moves one paddle: a person, the computer, another program or a replay.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The input for the tick that is about to be played.
    virtual Input decide(const Court& court, const Match& match) = 0;

    /// Whether that input is chosen by where the rival's paddle is. An online game then waits until it knows.
    virtual bool studies_rival(const Court& /*court*/, const Match& /*match*/) const { return false; }

    /// The game has reached its end, or has been cut short.
    virtual void end_game(const Match& /*match*/) {}
};

/// A source for each player. They are shared, since a program keeps its seat from game to game.
using Seats = PerPlayer<std::shared_ptr<InputSource>>;

}  // namespace pong
