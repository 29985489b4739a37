#pragma once

#include "game/forecast.hpp"
#include "game/player_kind.hpp"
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
    double attack = 0;      ///< share of its strokes, that are drives or slams
    double spin_seen = 1;   ///< share of a ball's spin that it allows for
    double hesitation = 0;  ///< share of a steep ball's flight that it spends reading it
    double cunning = 0;     ///< what a shot by way of a piece is worth to it, as a share of the court's width
};

/// How the computer means to meet a ball.
struct Plan {
    double offset = 0;      ///< from the paddle's centre to where it takes the ball
    Input swing;            ///< held for the last few ticks, to meet the ball on the move
    Tick lunge_ticks = 0;   ///< how long before the ball arrives to push for a slam, if at all
    double hesitation = 0;  ///< seconds by which it sets off late, on top of its reaction
};

/// The length of face that returns a ball.
inline double reach(const World& world, const Paddle& paddle) {
    return paddle.length() * (1 + 2 * paddle.grace) + 2 * world.ball_radius;
}

/// The part of the computer's play that depends on its kind of paddle.
class Tactics {
public:
    virtual ~Tactics() = default;

    virtual Skill skill(PlayerKind level) const = 0;

    /// The ball to play next, and where to meet it.
    virtual std::optional<Arrival> next_arrival(const Match& match, const Paddle& paddle,
                                                const Skill& skill) const = 0;

    /// Where to wait while nothing is coming.
    virtual Vec2 home(const World& world, const Paddle& paddle, Vec2 start) const = 0;

    virtual Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
                      const Skill& skill, Random& random) const = 0;

    /// By how much it misjudges where the ball will arrive: a standard deviation, as a share of its reach.
    virtual double error(const Court& court, const Match& match, const Paddle& paddle, const Arrival& arrival,
                         const Skill& skill) const = 0;
};

}  // namespace pong
