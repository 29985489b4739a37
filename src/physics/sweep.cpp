#include "physics/sweep.hpp"

#include <tuple>

#include "physics/pieces/meeting.hpp"
#include "physics/pieces/piece.hpp"

// A square ball against a box is the same as a point against that box grown by the ball's radius.
// So everything here follows the ball's centre alone.
namespace pong {
namespace {

bool is_broken(const World& world, const Barrier& barrier, const Obstacles& obstacles) {
    const auto index = static_cast<std::size_t>(&barrier - world.barriers.data());
    return barrier.hits > 0 &&
           damage_of(world, index) + std::ranges::count(obstacles.foreseen_hits, index) >= barrier.hits;
}

bool is_corner(const Hit& hit) {
    return hit.normal.x != 0 && hit.normal.y != 0;
}

/// The search for the earliest hit.
struct Search {
    double horizon = 0;  ///< later hits do not count
    double slack = 0;    ///< how far rounding may have misplaced the ball
    double radius = 0;   ///< of the ball
    std::optional<Hit> earliest;

    /// Keeps a hit that is within the horizon, and brings the horizon forward to it.
    void offer(const Hit& hit) {
        if (earliest && hit.time == earliest->time && is_corner(hit)) return;  // a face wins a tie
        earliest = hit;
        horizon = hit.time;
    }
};

/// Only a surface that is being approached can be hit. A ball that rounding has left just behind it, by
/// no more than `slack`, hits it at once: skipping such a contact is how balls escape from corners.
double time_to_plane(const Path& path, Vec2 normal, Vec2 on_plane, double slack) {
    const double gap = dot(path.position - on_plane, normal);
    return closing_time(gap >= -slack ? std::max(gap, 0.0) : gap, dot(path.velocity, normal),
                        dot(path.acceleration, normal));
}

void sweep_edge(Search& search, const World& world, const Path& path, Side side) {
    if (world.edges[side] == Edge::open) return;
    const bool is_wall = world.edges[side] == Edge::wall;
    const Axis axis = normal_axis(side);
    const Box inside = grown({{}, world.size}, is_wall ? -search.radius : 0);
    const Vec2 on_plane = inward(side)[axis] > 0 ? inside.low : inside.high;
    const double time = time_to_plane(path, inward(side), on_plane, never);
    if (time > search.horizon) return;
    Vec2 position = path.position_at(time);
    position[axis] = on_plane[axis];
    search.offer({time, position, inward(side), surface_of(side), is_wall ? Touch::bounce : Touch::out});
}

/// The hit, if any, on the face of `box` whose normal is `inward(side)`.
std::optional<Hit> hit_on_face(const Search& search, const Path& path, const Box& box, Side side) {
    const Axis axis = normal_axis(side);
    const Vec2 on_plane = inward(side)[axis] > 0 ? box.high : box.low;
    const double time = time_to_plane(path, inward(side), on_plane, search.slack);
    if (time > search.horizon) return std::nullopt;
    Hit hit{time, path.position_at(time), inward(side)};
    hit.position[axis] = on_plane[axis];

    const Axis along = other(axis);
    const bool nearer_high = hit.position[along] > box.centre()[along];
    const double end = nearer_high ? box.high[along] : box.low[along];
    const double outward = nearer_high ? 1 : -1;
    const double past_end = (hit.position[along] - end) * outward;
    if (past_end < -search.slack) return hit;

    // At the very end of the face, a ball that is heading in hits the corner. Any other slips by.
    if (past_end > search.slack || path.velocity_at(time)[along] * outward >= 0) return std::nullopt;
    if (dot(path.velocity_at(time), hit.normal) < 0) {
        hit.normal[along] = outward;
        hit.position[along] = end;
    }
    return hit;
}

void sweep_barrier(Search& search, const Path& path, const Box& box, const Barrier& barrier) {
    for (const Side side : all_sides) {
        if (std::optional<Hit> hit = hit_on_face(search, path, box, side)) {
            hit->surface = barrier.surface;
            hit->barrier = &barrier;
            search.offer(*hit);
        }
    }
}

/// A piece is met as a circle. So is a plain barrier by a disc, if that starts or would hit off its corner.
void sweep_round(Search& search, const World& world, const Path& path, double start, const Barrier& barrier) {
    if (!barrier.piece) {
        const Box box = grown(barrier.box, search.radius);
        Search square{search.horizon, search.slack, search.radius};
        sweep_barrier(square, path, box, barrier);
        if (!(contains(box, path.position) && is_off_corner(barrier.box, path.position))) {
            if (!square.earliest) return;
            if (!is_off_corner(barrier.box, square.earliest->position)) return search.offer(*square.earliest);
        }
    }
    if (const auto hit = meet_as_circle(world, barrier, path, search.radius, start, search.horizon))
        search.offer(*hit);
}

/// A paddle moves during the tick, so it is swept in its own frame, where it stands still.
void sweep_paddle(Search& search, const World& world, Path path, double start, Player player) {
    const Paddle& paddle = *world.paddles[player];
    path.position = path.position - paddle.velocity * start;
    path.velocity = path.velocity - paddle.velocity;
    const Box body = grown(paddle.box(), search.radius);
    const Box reach = grown(body, on_axis(slide_axis(paddle.side), paddle.grace * paddle.length()));
    if (!overlaps(grown(path.bounds(search.horizon), search.slack), reach)) return;

    for (const Side side : all_sides) {
        if (side != paddle.side && is_racket(paddle)) continue;  // a racket has no ends or back
        if (std::optional<Hit> hit = hit_on_face(search, path, side == paddle.side ? reach : body, side)) {
            hit->position = hit->position + paddle.velocity * (start + hit->time);
            hit->surface = surface_of(player);
            hit->touch = dot(hit->normal, inward(paddle.side)) > 0 ? Touch::strike : Touch::bounce;
            search.offer(*hit);
        }
    }
}

/// Of barriers that a ball meets at once, the one that it covers most comes first, and then the one that is
/// further right or lower.
auto seam_rank(const Hit& hit) {
    const Box& box = hit.barrier->box;
    return std::tuple(length(nearest_in(box, hit.position) - hit.position), -box.low.x, box.low.y);
}

/// Where surfaces are flush, a barrier's corner lies in its neighbour's face, and rounding or the order of
/// the list would choose between them. This gives the hit to the face that the ball is really on.
Hit across_seams(const Search& search, const World& world, const Obstacles& obstacles, const Hit& found) {
    Hit best = found;
    for (const Side side : all_sides) {
        const Vec2 normal = inward(side);
        if (dot(normal, found.normal) <= 0) continue;
        const Axis axis = normal_axis(side);
        const Axis along = other(axis);
        const auto is_flush = [&](Vec2 on_plane) {
            return std::abs(on_plane[axis] - found.position[axis]) <= search.slack;
        };
        const Box inside = grown({{}, world.size}, -search.radius);
        if (world.edges[side] == Edge::wall && is_corner(found) &&
            is_flush(normal[axis] > 0 ? inside.low : inside.high))
            return {found.time, found.position, normal, surface_of(side)};

        for (const Barrier& barrier : world.barriers) {
            const Box box = grown(barrier.box, search.radius);
            if (!is_flush(normal[axis] > 0 ? box.high : box.low) ||
                found.position[along] <= box.low[along] + search.slack ||
                found.position[along] >= box.high[along] - search.slack || barrier.piece ||
                is_broken(world, barrier, obstacles))
                continue;
            const Hit face{found.time, found.position, normal, barrier.surface, Touch::bounce, &barrier};
            if (is_corner(best) || seam_rank(face) < seam_rank(best)) best = face;
        }
    }
    return best;
}

}  // namespace

std::optional<Hit> sweep(const World& world, const Path& path, double radius, double start, double end,
                         const Obstacles& obstacles) {
    Search search{.horizon = std::max(end - start, 0.0),
                  .slack = 1e-12 * (world.size.x + world.size.y),
                  .radius = radius};
    const Box bounds = grown(path.bounds(search.horizon), search.slack);

    const Box inside = grown({{}, world.size}, -radius);
    if (!contains(inside, bounds.low) || !contains(inside, bounds.high)) {
        for (const Side side : all_sides) sweep_edge(search, world, path, side);
    }
    for (const Barrier& barrier : world.barriers) {
        const Box box = grown(barrier.box, radius);
        if (!overlaps(bounds, box) || is_broken(world, barrier, obstacles)) continue;
        if (barrier.piece || obstacles.is_for_disc) {
            sweep_round(search, world, path, start, barrier);
        } else {
            sweep_barrier(search, path, box, barrier);
        }
    }
    for (const Player player : both_players) {
        if (obstacles.paddles[player] && world.paddles[player])
            sweep_paddle(search, world, path, start, player);
    }
    if (search.earliest && search.earliest->barrier != nullptr && !search.earliest->is_round)
        return across_seams(search, world, obstacles, *search.earliest);
    return search.earliest;
}

}  // namespace pong
