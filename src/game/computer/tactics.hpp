#pragma once

#include "game/forecast.hpp"
#include "pong/game/match.hpp"

namespace pong {

/// A level of skill. Errors are standard deviations. They and the aim are shares of the paddle's reach.
struct Skill {
    double reaction = 0;    ///< seconds before a new shot is noticed
    double error = 0;       ///< in judging an ordinary ball that is about to arrive
    double per_second = 0;  ///< further error for each second of flight still ahead
    double per_bounce = 0;  ///< and for each bounce still ahead
    double stamina = 0;     ///< returns in one rally that double the errors; so every rally ends
    double aim = 0;         ///< how far from the paddle's centre it dares to take a fast ball
    double attack = 0;      ///< share of its strokes, with a racket, that are drives
};

/// How the computer means to meet a ball.
struct Plan {
    double offset = 0;  ///< from the paddle's centre to where it takes the ball
    Input swing;        ///< held for the last few ticks, to meet the ball on the move
};

/// The part of the computer's play that depends on its kind of paddle.
class Tactics {
public:
    virtual ~Tactics() = default;

    /// The ball to play next, and where to meet it.
    virtual std::optional<Arrival> next_arrival(const Match& match, const Paddle& paddle) const = 0;

    /// Where to wait while nothing is coming.
    virtual Vec2 home(const Paddle& paddle, Vec2 start) const = 0;

    virtual Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
                      const Skill& skill, Random& random) const = 0;
};

}  // namespace pong
