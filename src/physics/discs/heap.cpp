#include "physics/discs/heap.hpp"

#include <utility>
#include <vector>

#include "physics/discs/collision.hpp"
#include "physics/discs/jam.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// Keeps a disc from moving into another, or into a surface.
struct Support {
    std::size_t disc = 0;
    std::optional<std::size_t> under;  ///< the other disc
    Vec2 normal;                       ///< towards `disc`
    double least_speed = 0;            ///< along the normal; below 0 while there is a gap to close
    Vec2 yield;                        ///< what `disc` gains for each unit of push
    Vec2 under_yield;                  ///< and what the one under it loses
    double push = 0;                   ///< so far, as a change of speed
};

/// How near a disc must be to count as lying on something. Elastic ones bounce unless they touch.
double resting_gap(const World& world) {
    if (world.gravity == 0) return 1e-9 * length(world.size);
    return has_elastic_discs(world) ? 1e-12 * length(world.size)
                                    : 2 * world.gravity * tick_seconds * tick_seconds;
}

/// Which of the discs that touch hold each other up.
enum class Touching { slowly, at_any_speed };

bool is_lying(const World& world, const Approach& approach, Touching touching) {
    return approach.gap <= resting_gap(world) &&
           (touching == Touching::at_any_speed || std::abs(approach.speed) < 4 * resting_speed(world));
}

std::vector<Support> supports_between(const World& world, std::span<const Flight> flights,
                                      Touching touching) {
    std::vector<Support> supports;
    for (std::size_t disc = 0; disc < flights.size(); ++disc) {
        for (std::size_t under = 0; under < disc; ++under) {
            const Ball& upper = flights[disc].ball;
            const Ball& lower = flights[under].ball;
            if (!can_collide(lower, upper)) continue;
            if (touching == Touching::slowly && !(can_rest(world, lower) && can_rest(world, upper))) continue;
            const Approach approach = approach_of(world, lower, upper);
            if (!is_lying(world, approach, touching) || are_kept_apart(world, flights[under], flights[disc]))
                continue;
            // Lying discs are kept this far apart, so that what error is left does not make them collide.
            // Under crushing gravity it must stay small beside the discs, or it would throw them apart.
            const double smaller = std::min(radius_of(world, lower), radius_of(world, upper));
            const double clearance = std::min(resting_gap(world) / 50, smaller / 100);
            const double to_go = clearance - std::max(approach.gap, 0.0);
            const Vec2 yield = yield_to(world, flights[disc], approach.normal);
            const Vec2 under_yield = yield_to(world, flights[under], approach.normal);
            const double ease = dot(yield + under_yield, approach.normal);
            if (ease == 0) continue;
            supports.push_back({disc, under, approach.normal, (to_go > 0 ? to_go / 8 : to_go) / tick_seconds,
                                yield / ease, under_yield / ease});
        }
    }
    return supports;
}

void add_slopes(const World& world, const Flight& flight, std::size_t disc, Touching touching,
                std::vector<Support>& supports) {
    const Ball& ball = flight.ball;
    const double radius = radius_of(world, ball);
    for (std::size_t index = 0; index < world.barriers.size(); ++index) {
        const Barrier& barrier = world.barriers[index];
        if (!contains(grown(barrier.box, radius + resting_gap(world)), ball.position) ||
            !is_met_round(barrier, ball) || barrier.surface == Surface::portal || !is_standing(world, index))
            continue;
        const auto [normal, distance, is_flat] = nearness(world, barrier, ball.position);
        const double gap = std::max(distance - radius, 0.0);
        const double rising = dot(motion_of(world, barrier).velocity, normal);
        if (is_lying(world, {normal, gap, dot(ball.velocity, normal) - rising}, touching))
            supports.push_back(
                {disc, std::nullopt, normal, rising - gap / (2 * tick_seconds), along_track(flight, normal)});
    }
}

void add_surfaces(const World& world, const Flight& flight, std::size_t disc, Touching touching,
                  std::vector<Support>& supports) {
    const Ball& ball = flight.ball;
    // A jam that leaves no way down is as good as a floor.
    if (flight.track && flight.track->y == 0) supports.push_back({disc, std::nullopt, {0, 1}});
    const auto offer = [&](Side side, const Box& centres, bool is_inside) {
        const Vec2 normal = inward(side);
        const bool is_low = (normal[normal_axis(side)] > 0) == is_inside;
        const double gap = dot(ball.position - (is_low ? centres.low : centres.high), normal);
        if (gap > -resting_gap(world) && is_lying(world, {normal, gap, dot(ball.velocity, normal)}, touching))
            supports.push_back({disc, std::nullopt, normal, -std::max(gap, 0.0) / (2 * tick_seconds),
                                along_track(flight, normal)});
    };
    const double radius = radius_of(world, ball);
    for (const Side side : all_sides) {
        if (along_track(flight, inward(side)) == Vec2{}) continue;
        if (world.edges[side] == Edge::wall) offer(side, grown({{}, world.size}, -radius), true);
        for (std::size_t index = 0; index < world.barriers.size(); ++index) {
            const Barrier& barrier = world.barriers[index];
            const Box box = grown(barrier.box, radius);
            const Axis along = slide_axis(side);
            if (is_standing(world, index) && !is_met_round(barrier, ball) &&
                box.low[along] < ball.position[along] && ball.position[along] < box.high[along])
                offer(side, box, false);
        }
    }
}

/// Keeps the supports of the marked discs, and of all that a chain of supports joins to them.
void keep_joined(std::vector<Support>& supports, std::vector<bool> is_marked) {
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const Support& each : supports) {
            if (each.under && is_marked[each.disc] != is_marked[*each.under])
                has_grown = is_marked[each.disc] = is_marked[*each.under] = true;
        }
    }
    std::erase_if(supports, [&](const Support& each) { return !is_marked[each.disc]; });
}

/// A heap stands on a surface, and has a disc that no level floor holds up. Discs that touch in mid-air, or
/// side by side on a floor, just collide.
void keep_heaps(const World& world, std::vector<Support>& supports, std::size_t discs) {
    std::vector<bool> is_grounded(discs);
    std::vector<bool> is_aloft(discs, true);
    for (const Support& each : supports) {
        if (each.under || each.normal.y <= 0) continue;
        is_grounded[each.disc] = true;
        const bool is_on_floor =
            each.normal.x == 0 && -each.least_speed * tick_seconds < 1e-12 * length(world.size);
        if (is_on_floor) is_aloft[each.disc] = false;
    }
    keep_joined(supports, std::move(is_grounded));
    keep_joined(supports, std::move(is_aloft));
}

/// Mends each support in turn, and returns the largest change. A support can push but never pull.
double relax(std::span<Support> supports, std::span<Vec2> velocities) {
    constexpr double overshoot = 1.7;  // between discs, where it spreads a load in far fewer rounds
    double largest = 0;
    for (Support& support : supports) {
        const Vec2 below = support.under ? velocities[*support.under] : Vec2{};
        const double lack = support.least_speed - dot(velocities[support.disc] - below, support.normal);
        const double change = std::max(support.under ? overshoot * lack : lack, -support.push);
        support.push += change;
        velocities[support.disc] = velocities[support.disc] + support.yield * change;
        if (support.under) velocities[*support.under] = below - support.under_yield * change;
        largest = std::max(largest, std::abs(change));
    }
    return largest;
}

/// The supports between discs, and those of the same discs on surfaces.
std::vector<Support> all_supports(const World& world, std::span<const Flight> flights, Touching touching) {
    std::vector<Support> supports = supports_between(world, flights, touching);
    if (supports.empty()) return supports;
    std::vector<bool> is_touching(flights.size());
    for (const Support& support : supports)
        is_touching[support.disc] = is_touching[support.under.value()] = true;
    for (std::size_t disc = 0; disc < flights.size(); ++disc) {
        if (!is_touching[disc]) continue;
        add_surfaces(world, flights[disc], disc, touching, supports);
        add_slopes(world, flights[disc], disc, touching, supports);
    }
    return supports;
}

double unnoticeable_speed(const World& world) {
    return 1e-5 * world.gravity * tick_seconds;
}

/// The velocities that the supports leave the discs with, after each has gained `fall`.
std::vector<Vec2> supported_velocities(const World& world, std::span<Flight> flights,
                                       std::span<Support> supports, Vec2 fall) {
    constexpr int most_rounds = 400;
    std::vector<Vec2> velocities;
    for (const Flight& flight : flights)
        velocities.push_back(along_track(flight, flight.ball.velocity + fall));
    for (const Support& support : supports)
        flights[support.disc].is_in_heap = flights[support.under.value_or(support.disc)].is_in_heap = true;
    for (int round = 0; round < most_rounds; ++round) {
        if (relax(supports, velocities) < unnoticeable_speed(world)) break;
    }
    return velocities;
}

}  // namespace

void pack_heap(const World& world, std::span<Flight> flights, std::size_t disc) {
    std::vector<Support> supports = all_supports(world, flights, Touching::at_any_speed);
    std::vector<bool> is_marked(flights.size());
    is_marked[disc] = true;
    keep_joined(supports, std::move(is_marked));
    const std::vector<Vec2> velocities = supported_velocities(world, flights, supports, {});
    for (std::size_t index = 0; index < flights.size(); ++index) {
        Flight& flight = flights[index];
        if (velocities[index] == flight.ball.velocity) continue;
        flight.ball.velocity = velocities[index];
        let_go(world, flight, flight.held[Axis::y].has_value());
    }
}

void support_heaps(const World& world, std::span<Flight> flights) {
    if (world.gravity == 0) return;
    std::vector<Support> supports = all_supports(world, flights, Touching::slowly);
    if (supports.empty()) return;
    keep_heaps(world, supports, flights.size());

    const Vec2 fall{0, -world.gravity * tick_seconds};
    const std::vector<Vec2> velocities = supported_velocities(world, flights, supports, fall);
    for (std::size_t disc = 0; disc < flights.size(); ++disc) {
        Flight& flight = flights[disc];
        if (length(velocities[disc] - flight.ball.velocity - fall) < unnoticeable_speed(world))
            continue;  // it falls freely
        flight.ball.velocity = velocities[disc];
        flight.held[Axis::y] = velocities[disc].y;
    }
}

}  // namespace pong
