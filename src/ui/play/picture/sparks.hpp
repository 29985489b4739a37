#pragma once

#include "paint/canvas.hpp"
#include "pong/game/random.hpp"

// The motions that effects are made of.
namespace pong {

/// 1 at first, falling evenly to 0 at the age of `span`.
inline double fade_out(double age, double span) {
    return std::clamp(1 - age / span, 0.0, 1.0);
}

/// How far something thrown has gone, from 0 to 1, as its `life` falls from 1 to 0. It starts fast.
inline double flung(double life) {
    return 1 - life * life * life;
}

/// A fan of sparks, on the canvas.
struct Sparks {
    Vec2 origin;
    Vec2 heading;  ///< a unit vector
    int count = 0;
    double range = 0;
    Colour colour;
};

/// The same generator gives the same sparks in every frame, so they need no state. `life` falls from 1 to 0.
void draw_sparks(Canvas& canvas, const Sparks& sparks, Random random, double life);

/// A ring that spreads to `radius` and dies as `life` falls from 1 to 0.
void draw_shock_ring(Canvas& canvas, Vec2 centre, double radius, Colour colour, double life);

inline constexpr double confetti_seconds = 5;

/// Confetti, this long after it was thrown. None is left after `confetti_seconds`.
void draw_confetti(Canvas& canvas, double seconds);

}  // namespace pong
