#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "pong/physics/enum_array.hpp"
#include "pong/physics/geometry.hpp"

// Lengths are in the court's own units and times in seconds.
namespace pong {

enum class Side { left, right, bottom, top };
inline constexpr std::array<Side, 4> all_sides{Side::left, Side::right, Side::bottom, Side::top};

/// The axis that runs through a side: x for left and right.
constexpr Axis normal_axis(Side side) {
    return side == Side::left || side == Side::right ? Axis::x : Axis::y;
}

/// The axis that runs along a side, which is the one its paddle slides on.
constexpr Axis slide_axis(Side side) {
    return other(normal_axis(side));
}

/// The unit vector from a side into the court.
constexpr Vec2 inward(Side side) {
    return on_axis(normal_axis(side), side == Side::left || side == Side::bottom ? 1 : -1);
}

constexpr Side opposite(Side side) {
    if (normal_axis(side) == Axis::x) return side == Side::left ? Side::right : Side::left;
    return side == Side::bottom ? Side::top : Side::bottom;
}

enum class Player : std::uint8_t { one, two };
inline constexpr std::array<Player, 2> both_players{Player::one, Player::two};

constexpr Player other(Player player) {
    return player == Player::one ? Player::two : Player::one;
}

template <class Value>
using PerPlayer = EnumArray<Player, Value, 2>;

/// Everything a ball can touch.
enum class Surface {
    left,
    right,
    bottom,
    top,
    barrier,
    paddle1,
    paddle2,
    table,
    net,
    ball,
    ramp,
    bumper,
    portal
};

constexpr Surface surface_of(Side side) {
    if (normal_axis(side) == Axis::x) return side == Side::left ? Surface::left : Surface::right;
    return side == Side::bottom ? Surface::bottom : Surface::top;
}
constexpr Surface surface_of(Player player) {
    return player == Player::one ? Surface::paddle1 : Surface::paddle2;
}

/// Whose paddle a surface is, if it is one.
constexpr std::optional<Player> player_of(Surface surface) {
    if (surface == Surface::paddle1) return Player::one;
    if (surface == Surface::paddle2) return Player::two;
    return std::nullopt;
}

struct Ball {
    Vec2 position;
    Vec2 velocity;
    double spin = 0;  ///< rad/s, counter-clockwise
    int id = 0;
    std::optional<Player> struck_by;  ///< a racket that hit it last, and cannot hit it again until it bounces
    std::uint8_t slams = 0;           ///< in a row, which its speed has been raised by
    bool is_charged = false;          ///< its speed has been raised by a prize
    std::optional<Player> owner;      ///< who hit it last, on a court with bricks
    double radius = 0;                ///< of a disc; a plain ball leaves this and the mass at 0
    double mass = 0;
};

/// A disc is a ball with its own radius and mass, which collides with other balls.
constexpr bool is_disc(const Ball& ball) {
    return ball.radius > 0;
}

/// The face reflects like a wall.
struct Mirror {};

/// The face keeps the ball's speed and picks its angle from where it lands.
struct Aimed {
    double degrees_per_percent = 0.6;  ///< of the paddle's length, from its centre
};

/// The face has the seven zones of the 1972 board, each with its own speed along the paddle.
struct Segments {
    double step = 0;  ///< the difference in speed from one zone to the next
};

/// A rubber face that moves in two dimensions, tilts, and passes its velocity to the ball.
struct Racket {
    double swing = 0;  ///< the forward speed of a stroke, on top of the racket's own
    double restitution = 0.8;
    double friction = 1;
    double scatter = 0;  ///< degrees by which a stroke at top speed strays: a standard deviation
};

using Response = std::variant<Mirror, Aimed, Segments, Racket>;

struct Paddle {
    Side side = Side::left;  ///< the edge it guards; its face looks away from it
    Vec2 position;
    Vec2 size;
    Vec2 velocity;         ///< set before a step, which cuts it short at the end of `room`
    double top_speed = 0;  ///< on each axis
    double grace = 0;      ///< share of its length by which the face reaches past each end
    Response response;
    Box room = grown(Box{}, 1e9);  ///< the box it stays in; all but unlimited until set from `room_for`

    double tilt = 0;  ///< of a racket's face, in degrees; positive looks upward

    constexpr Box box() const { return box_around(position, size); }
    constexpr double length() const { return size[slide_axis(side)]; }
};

constexpr bool is_racket(const Paddle& paddle) {
    return std::holds_alternative<Racket>(paddle.response);
}

/// What a brick gives to whoever breaks it.
enum class Prize { ball, long_paddle, fast_shot };

/// The shape and the motion of a ramp, a bumper, one box of a portal, or a barrier that moves.
struct Piece {
    Vec2 from;  ///< at tick 0: a ramp's ends, a bumper's centre twice, or two opposite corners of a box
    Vec2 to;
    double radius = 0;  ///< of a bumper, or half a ramp's thickness
    double kick = 0;    ///< speed that it adds along the normal
    Vec2 travel;        ///< to the far end of a mover's track, or to a portal's other box
    double period = 0;  ///< seconds for a mover's round trip
};

/// Anything that stands in the court. Its `surface` says which kind.
struct Barrier {
    Box box;  ///< the barrier itself; or for a piece, a box that holds it wherever it goes
    std::optional<double> restitution;  ///< the world's, if it has none of its own
    Surface surface = Surface::barrier;
    double friction = 0;
    int hits = 0;  ///< above 0 it is a brick, which bounces a ball this many times and is then gone
    std::optional<Prize> gives;
    std::optional<Piece> piece;  ///< a ball meets a piece as a circle
};

/// A wall bounces the ball, a goal takes it out of the world, and an open edge lets it by.
enum class Edge { wall, goal, open };

/// Adds -drag·|v|·v + lift·spin·(-vy, vx) to a ball's acceleration.
struct Air {
    double drag = 0;
    double lift = 0;

    constexpr bool operator==(const Air&) const = default;
};

/// How discs collide.
struct Collisions {
    double restitution = 1;  ///< share of the speed at which two close that they part with
    double ball_mass = 1;    ///< of a plain ball that meets a disc
    bool discs_meet_paddles = true;
};

/// Everything that moves and everything it can hit. A plain value: a copy is a snapshot.
struct World {
    Vec2 size;
    EnumArray<Side, Edge, 4> edges;
    double gravity = 0;       ///< downward
    double restitution = 1;   ///< share of the speed into a wall that comes back out
    double ball_radius = 1;   ///< a ball collides as a square of this half-side
    std::vector<Ball> balls;  ///< in order of id
    PerPlayer<std::optional<Paddle>> paddles;
    std::vector<Barrier> barriers;
    Air air;
    bool bounces_stop_spin = false;        ///< so that a curving ball flies straight after a wall
    std::vector<int> damage;               ///< by barrier; see `damage_of`
    std::optional<Collisions> collisions;  ///< needed for discs; without it, balls pass through each other
    std::int64_t tick = 0;                 ///< steps so far, which is what places the movers
    double top_speed = 1e6;                ///< no bumper, mover or portal speeds a ball up past this
};

constexpr double radius_of(const World& world, const Ball& ball) {
    return is_disc(ball) ? ball.radius : world.ball_radius;
}

constexpr double mass_of(const World& world, const Ball& ball) {
    return is_disc(ball) ? ball.mass : world.collisions.value_or(Collisions{}).ball_mass;
}

constexpr bool meets_paddles(const World& world, const Ball& ball) {
    return !is_disc(ball) || world.collisions.value_or(Collisions{}).discs_meet_paddles;
}

/// How many hits a barrier has taken. Only bricks count them.
inline int damage_of(const World& world, std::size_t barrier) {
    return barrier < world.damage.size() ? world.damage[barrier] : 0;
}

/// A broken brick keeps its place in the list, and nothing meets it.
inline bool is_standing(const World& world, std::size_t barrier) {
    return world.barriers[barrier].hits == 0 || damage_of(world, barrier) < world.barriers[barrier].hits;
}

/// Kinetic plus potential energy per unit mass: v²/2 + gravity·y.
constexpr double energy(const World& world, const Ball& ball) {
    return dot(ball.velocity, ball.velocity) / 2 + world.gravity * ball.position.y;
}

/// Whether a ball centred here is inside the court and outside every barrier, paddle and mover's path.
bool is_clear(const World& world, Vec2 position);

/// The same for a disc of this radius.
bool is_clear(const World& world, Vec2 position, double radius);

/// The stretch that a player's paddle may slide in. It ends a little over a ball's diameter short of
/// whatever is in the way, so that no ball can be pinched. A racket has its half of the court, above any
/// table.
Box room_for(const World& world, Player player);

}  // namespace pong
