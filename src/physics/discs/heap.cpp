#include "physics/discs/heap.hpp"

#include <utility>
#include <vector>

#include "physics/discs/collision.hpp"

namespace pong {
namespace {

/// Keeps a disc from moving into another, or into a surface.
struct Support {
    std::size_t disc = 0;
    std::optional<std::size_t> under;  ///< the other disc
    Vec2 normal;                       ///< towards `disc`
    double least_speed = 0;            ///< along the normal; below 0 while there is a gap to close
    double share = 1;                  ///< of a push that moves `disc`, and not the one under it
    double push = 0;                   ///< so far, as a change of speed
};

/// How near a disc must be to count as lying on something. Elastic ones bounce unless they touch.
double resting_gap(const World& world) {
    return has_elastic_discs(world) ? 1e-12 * length(world.size)
                                    : 2 * world.gravity * tick_seconds * tick_seconds;
}

bool is_lying(const World& world, const Approach& approach) {
    return approach.gap <= resting_gap(world) && std::abs(approach.speed) < 4 * resting_speed(world);
}

std::vector<Support> supports_between(const World& world, std::span<const Flight> flights) {
    std::vector<Support> supports;
    for (std::size_t disc = 0; disc < flights.size(); ++disc) {
        for (std::size_t under = 0; under < disc; ++under) {
            const Ball& upper = flights[disc].ball;
            const Ball& lower = flights[under].ball;
            if (!can_collide(lower, upper) || !can_rest(world, lower) || !can_rest(world, upper)) continue;
            const Approach approach = approach_of(world, lower, upper);
            if (!is_lying(world, approach)) continue;
            // Lying discs are kept this far apart, so that what error is left does not make them collide.
            // Under crushing gravity it must stay small beside the discs, or it would throw them apart.
            const double smaller = std::min(radius_of(world, lower), radius_of(world, upper));
            const double clearance = std::min(resting_gap(world) / 50, smaller / 100);
            const double to_go = clearance - std::max(approach.gap, 0.0);
            const double share = mass_of(world, lower) / (mass_of(world, lower) + mass_of(world, upper));
            supports.push_back(
                {disc, under, approach.normal, (to_go > 0 ? to_go / 8 : to_go) / tick_seconds, share});
        }
    }
    return supports;
}

void add_surfaces(const World& world, const Ball& ball, std::size_t disc, std::vector<Support>& supports) {
    const auto offer = [&](Side side, const Box& centres, bool is_inside) {
        const Vec2 normal = inward(side);
        const bool is_low = (normal[normal_axis(side)] > 0) == is_inside;
        const double gap = dot(ball.position - (is_low ? centres.low : centres.high), normal);
        if (gap > -resting_gap(world) && is_lying(world, {normal, gap, dot(ball.velocity, normal)}))
            supports.push_back({disc, std::nullopt, normal, -std::max(gap, 0.0) / (2 * tick_seconds)});
    };
    const double radius = radius_of(world, ball);
    for (const Side side : all_sides) {
        if (world.edges[side] == Edge::wall) offer(side, grown({{}, world.size}, -radius), true);
        for (std::size_t index = 0; index < world.barriers.size(); ++index) {
            const Barrier& barrier = world.barriers[index];
            const Box box = grown(barrier.box, radius);
            const Axis along = slide_axis(side);
            if (is_standing(world, index) && box.low[along] < ball.position[along] &&
                ball.position[along] < box.high[along])
                offer(side, box, false);
        }
    }
}

/// Discs that touch in mid-air just collide. Only those with a chain of supports down to a surface are a
/// heap.
void keep_grounded(std::vector<Support>& supports, std::size_t discs) {
    std::vector<bool> is_grounded(discs);
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const Support& each : supports) {
            const std::size_t under = each.under.value_or(each.disc);
            const bool is_joined = each.under ? is_grounded[each.disc] != is_grounded[under]
                                              : each.normal.y > 0 && !is_grounded[under];
            if (is_joined) has_grown = is_grounded[each.disc] = is_grounded[under] = true;
        }
    }
    std::erase_if(supports, [&](const Support& each) { return !is_grounded[each.disc]; });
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
        velocities[support.disc] = velocities[support.disc] + support.normal * (change * support.share);
        if (support.under)
            velocities[*support.under] = below - support.normal * (change * (1 - support.share));
        largest = std::max(largest, std::abs(change));
    }
    return largest;
}

}  // namespace

void support_heaps(const World& world, std::span<Flight> flights) {
    constexpr int most_rounds = 400;
    if (world.gravity == 0) return;
    std::vector<Support> supports = supports_between(world, flights);
    if (supports.empty()) return;

    std::vector<bool> is_in_heap(flights.size());
    for (const Support& support : supports)
        is_in_heap[support.disc] = is_in_heap[support.under.value()] = true;
    const Vec2 fall{0, -world.gravity * tick_seconds};
    std::vector<Vec2> velocities;
    for (std::size_t disc = 0; disc < flights.size(); ++disc) {
        if (is_in_heap[disc]) add_surfaces(world, flights[disc].ball, disc, supports);
        velocities.push_back(flights[disc].ball.velocity + fall);
    }

    keep_grounded(supports, flights.size());

    const double unnoticeable = 1e-5 * length(fall);
    for (int round = 0; round < most_rounds; ++round) {
        if (relax(supports, velocities) < unnoticeable) break;
    }
    for (std::size_t disc = 0; disc < flights.size(); ++disc) {
        Flight& flight = flights[disc];
        if (length(velocities[disc] - flight.ball.velocity - fall) < unnoticeable)
            continue;  // it falls freely
        flight.ball.velocity = velocities[disc];
        flight.held[Axis::y] = velocities[disc].y;
    }
}

}  // namespace pong
