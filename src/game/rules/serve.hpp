#pragma once

#include "pong/game/match.hpp"

namespace pong {

/// The side a player guards, whether or not they have a paddle to do it with.
Side side_of(const World& world, Player player);

/// Which way served balls go: out from one side, between two angles to its normal, in degrees.
struct ServeAngles {
    Side from = Side::left;
    double narrowest = 0;
    double widest = 0;
};

/// A ball at the serve's position, with a random velocity between the angles.
Ball random_serve(const Court& court, Random& random, const ServeAngles& angles);

/// The 1972 board's serve: `missed` keeps bouncing unseen for this long, and comes back out from `from`.
Ball carried_serve(const Court& court, const World& world, const Ball& missed, double seconds, Side from);

/// Adds a ball, with the next id.
void put_in_play(Match& match, Ball ball);

void start_wait(const Court& court, Match& match);
void start_rally(Match& match, const Ball& ball);

/// Clears the court and starts the wait before `ball` is served.
void await_serve(const Court& court, Match& match, const Ball& ball);

/// Starts a rally with `match.next_serve`, and as many random balls as make up the court's count.
void serve_balls(const Court& court, Match& match, const ServeAngles& angles);

/// A random direction that is neither flat nor upright.
Vec2 random_slant(Random& random);

/// Adds a player's balls, as far as the court allows. None is added where it would not fit.
void drop_balls(const Court& court, Match& match, const Drop& drop);

}  // namespace pong
