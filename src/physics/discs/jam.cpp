#include "physics/discs/jam.hpp"

#include <utility>
#include <vector>

#include "physics/discs/collision.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// A row with less room than this share of a radius would rattle hundreds of times in a tick.
constexpr double tightest_play = 1e-3;

/// A row that is all but straight rattles too. Along it, neighbours may be this share of a radius nearer or
/// further apart than in a straight one.
constexpr double most_bend = 4e-3;

/// How far a ball can go towards one side before a wall, a barrier or a paddle stops it. A brick or a
/// mover does not count, since it gives way.
double room_towards(const World& world, const Ball& ball, Side side) {
    const Axis axis = normal_axis(side);
    const Axis across = other(axis);
    const bool is_down = inward(side)[axis] > 0;
    const double radius = radius_of(world, ball);
    const double place = ball.position[axis];
    double room = never;
    if (world.edges[side] == Edge::wall) room = (is_down ? place : world.size[axis] - place) - radius;
    const auto stop_at = [&](const Box& solid) {
        const Box box = grown(solid, radius);
        if (ball.position[across] <= box.low[across] || ball.position[across] >= box.high[across]) return;
        const double gap = is_down ? place - box.high[axis] : box.low[axis] - place;
        if (gap > -1e-9 * length(world.size)) room = std::min(room, gap);
    };
    for (const Barrier& barrier : world.barriers) {
        if (barrier.hits > 0 || is_mover(barrier) || barrier.surface == Surface::portal) continue;
        if (barrier.piece) {
            if (!contains(grown(barrier.box, 2 * radius), ball.position)) continue;
            const Nearness near = nearness(barrier, ball.position);
            if (dot(near.normal, inward(side)) > 1 - 1e-9) room = std::min(room, near.gap - radius);
        } else if (!is_met_round(barrier, ball)) {
            stop_at(barrier.box);
        }
    }
    for (const auto& paddle : world.paddles) {
        if (paddle && !is_racket(*paddle) && paddle->velocity[axis] == 0 && meets_paddles(world, ball))
            stop_at(paddle->box());
    }
    return room;
}

/// The same along a unit vector. Going aslant, only a corner stops it.
double room_along(const World& world, const Ball& ball, Vec2 way) {
    double room = 0;
    for (const Side side : all_sides) {
        const double share = -dot(way, inward(side));
        if (share > 0) room += share * room_towards(world, ball, side);
    }
    return room;
}

double bend_between(const World& world, const Ball& first, const Ball& second) {
    return most_bend * std::min(radius_of(world, first), radius_of(world, second));
}

double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

bool are_parallel(Vec2 a, Vec2 b) {
    return std::abs(cross(a, b)) < 1e-9;
}

/// Follows touching discs along `way`, and jams them if they reach a surface with no more than `play` left
/// between them in all.
bool jam_row(const World& world, std::span<Flight> flights, Flight& last, Vec2 way, double play) {
    bool is_jammed = room_along(world, last.ball, way) <= play;
    for (Flight& next : flights) {
        if (is_jammed) break;
        const double ahead = dot(next.ball.position - last.ball.position, way);
        const double gap = ahead - radius_of(world, last.ball) - radius_of(world, next.ball);
        const double bend = bend_between(world, last.ball, next.ball);
        if (std::abs(gap) > bend || !can_collide(last.ball, next.ball)) continue;
        if (approach_of(world, last.ball, next.ball).gap <= bend)
            is_jammed = jam_row(world, flights, next, way, play - gap);
    }
    if (!is_jammed) return false;
    const Vec2 track = last.track.value_or(turned_left(way));
    last.track = are_parallel(track, turned_left(way)) ? track : Vec2{};
    return true;
}

bool jam_row_from(const World& world, std::span<Flight> flights, Flight& first, Vec2 way) {
    const double play =
        tightest_play * radius_of(world, first.ball) - room_along(world, first.ball, way * -1);
    return jam_row(world, flights, first, way, play);
}

bool is_against(const World& world, const Ball& ball, Side side) {
    return room_towards(world, ball, side) <= most_bend * radius_of(world, ball);
}

/// Looks for a row from a disc in a low corner to one in a high corner.
void jam_slanting_rows(const World& world, std::span<Flight> flights, Flight& low) {
    if (!is_against(world, low.ball, Side::left) && !is_against(world, low.ball, Side::right)) return;
    for (Flight& high : flights) {
        const Vec2 between = high.ball.position - low.ball.position;
        if (between.x == 0 || between.y <= 0 || !is_against(world, high.ball, Side::top)) continue;
        const Vec2 way = between / length(between);
        if (room_along(world, high.ball, way) <= tightest_play * radius_of(world, low.ball) &&
            jam_row_from(world, flights, low, way))
            low.track = high.track = Vec2{};
    }
}

/// The directions in which a disc touches a surface, or one of the discs that are marked.
std::vector<Vec2> blocked_ways(const World& world, std::span<const Flight> flights, const Ball& disc,
                               const std::vector<bool>& is_marked) {
    const double play = tightest_play * radius_of(world, disc);
    std::vector<Vec2> ways;
    for (const Side side : all_sides) {
        if (room_towards(world, disc, side) <= play) ways.push_back(inward(side) * -1);
    }
    for (std::size_t other = 0; other < flights.size(); ++other) {
        if (!is_marked[other]) continue;
        const Approach approach = approach_of(world, disc, flights[other].ball);
        if (std::abs(approach.gap) <= play) ways.push_back(approach.normal);
    }
    return ways;
}

/// There is a way out if all the blocked ways lie to one side of a line.
bool has_way_out(std::span<const Vec2> blocked) {
    return blocked.empty() || std::ranges::any_of(blocked, [&](Vec2 line) {
               return std::ranges::all_of(blocked, [&](Vec2 way) { return cross(line, way) > -1e-9; });
           });
}

/// Locks the discs that surfaces and other locked discs hem in on every side, as in a zigzag that fills a
/// box.
void jam_packings(const World& world, std::span<Flight> flights) {
    for (const Side side : all_sides) {
        const auto touches = [&](const Flight& each) { return is_against(world, each.ball, side); };
        if (std::ranges::none_of(flights, touches)) return;
    }
    std::vector<bool> is_locked;
    for (const Flight& flight : flights) is_locked.push_back(is_disc(flight.ball));
    for (bool has_freed = true; std::exchange(has_freed, false);) {
        for (std::size_t disc = 0; disc < flights.size(); ++disc) {
            if (!is_locked[disc] || !has_way_out(blocked_ways(world, flights, flights[disc].ball, is_locked)))
                continue;
            is_locked[disc] = false;
            has_freed = true;
        }
    }
    for (std::size_t disc = 0; disc < flights.size(); ++disc) {
        if (is_locked[disc]) flights[disc].track = Vec2{};
    }
}

}  // namespace

void find_jams(const World& world, std::span<Flight> flights) {
    for (Flight& first : flights) {
        if (is_against(world, first.ball, Side::left)) jam_row_from(world, flights, first, {1, 0});
        if (!is_against(world, first.ball, Side::bottom)) continue;
        jam_row_from(world, flights, first, {0, 1});
        jam_slanting_rows(world, flights, first);
    }
    jam_packings(world, flights);
}

void keep_to_track(const World& world, Flight& flight, Vec2& rattle) {
    if (!flight.track) return;
    const Vec2 stopped = flight.ball.velocity - along_track(flight, flight.ball.velocity);
    flight.ball.velocity = along_track(flight, flight.ball.velocity);
    if (!has_elastic_discs(world) || length(stopped) == 0) return;
    const Vec2 larger = length(stopped) > length(rattle) ? stopped : rattle;
    rattle = larger * (std::sqrt(dot(rattle, rattle) + dot(stopped, stopped)) / length(larger));
}

bool are_kept_apart(const World& world, const Flight& first, const Flight& second) {
    if (!first.track || !second.track || !are_parallel(*first.track, *second.track)) return false;
    const Vec2 track = *first.track == Vec2{} ? *second.track : *first.track;
    const double apart = std::abs(cross(track, second.ball.position - first.ball.position));
    return track == Vec2{} || apart + bend_between(world, first.ball, second.ball) >=
                                  radius_of(world, first.ball) + radius_of(world, second.ball);
}

}  // namespace pong
