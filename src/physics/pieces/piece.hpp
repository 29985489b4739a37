#pragma once

#include "physics/path.hpp"
#include "pong/physics/world.hpp"

// Ramps, bumpers, portals and movers: their shapes, and where they are.
namespace pong {

/// The barrier that is this piece, with a box that holds it wherever it goes.
Barrier as_barrier(Surface surface, const Piece& piece);

bool has_pieces(const World& world);

inline bool is_mover(const Barrier& barrier) {
    return barrier.piece && barrier.piece->period > 0;
}

/// Whether its shape is a thick line between two points, and not a box between them.
inline bool is_rounded(const Barrier& barrier) {
    return barrier.surface == Surface::ramp || barrier.surface == Surface::bumper;
}

/// The shape of any barrier. A plain one is a box with no radius.
inline Piece shape_of(const Barrier& barrier) {
    return barrier.piece.value_or(Piece{barrier.box.low, barrier.box.high});
}

struct Motion {
    Vec2 offset;  ///< from where it was at tick 0
    Vec2 velocity;
    double lasts = never;  ///< seconds until it turns round
};

/// How a barrier is moving, this long after the world's present tick began.
Motion motion_of(const World& world, const Barrier& barrier, double seconds = 0);

/// Where its middle is at that time.
Vec2 middle_of(const World& world, const Barrier& barrier, double seconds = 0);

/// The world with its movers stopped where they are now, so that the rest of their paths is clear.
World held_still(World world);

/// How a point stands to the nearest part of a shape.
struct Nearness {
    Vec2 normal;  ///< a unit vector from there towards the point; zero for a point at the heart of the shape
    double gap = 0;
    bool is_flat = false;  ///< that part is a side, and not a round end or a corner
};

/// For the barrier where it was at tick 0.
Nearness nearness(const Barrier& barrier, Vec2 point);

/// For the barrier where it is now.
inline Nearness nearness(const World& world, const Barrier& barrier, Vec2 point) {
    return nearness(barrier, point - motion_of(world, barrier).offset);
}

/// Whether the part of a box that is nearest to this point is a corner.
constexpr bool is_off_corner(const Box& box, Vec2 point) {
    const Vec2 nearest = nearest_in(box, point);
    return nearest.x != point.x && nearest.y != point.y;
}

/// Whether the ball, where it is, is a circle to this barrier and not a square.
inline bool is_met_round(const Barrier& barrier, const Ball& ball) {
    return barrier.piece || (is_disc(ball) && is_off_corner(barrier.box, ball.position));
}

constexpr Vec2 turned_left(Vec2 vector) {
    return {-vector.y, vector.x};
}

}  // namespace pong
