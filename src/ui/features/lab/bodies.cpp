#include "ui/features/lab/bodies.hpp"

#include <algorithm>

#include "physics/discs/collision.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {

Totals totals_of(const World& world, std::span<const Ball> bodies) {
    Totals totals;
    for (const Ball& body : bodies) {
        totals.momentum = totals.momentum + momentum_of(world, body);
        totals.kinetic += kinetic_energy_of(world, body);
        totals.potential += potential_energy_of(world, body);
    }
    return totals;
}

Vec2 centre_of_mass(const World& world, std::span<const Ball> bodies) {
    Vec2 moment;
    double mass = 0;
    for (const Ball& body : bodies) {
        moment = moment + body.position * mass_of(world, body);
        mass += mass_of(world, body);
    }
    return moment / mass;
}

double usual_speed(const Court& court) {
    double fastest = court.serve.count > 0 ? court.serve.speed : 0;
    for (const Ball& body : court.discs) fastest = std::max(fastest, length(body.velocity));
    for (const Ball& body : court.world.balls) fastest = std::max(fastest, length(body.velocity));
    return fastest >= 0.001 ? fastest : court.serve.speed;
}

const Ball* find_body(std::span<const Ball> bodies, int id) {
    const auto found = std::ranges::find(bodies, id, &Ball::id);
    return found != bodies.end() ? &*found : nullptr;
}

bool has_room(const World& world, const Ball& body) {
    const double rounding = 1e-13 * length(world.size);  // so that two may touch
    const World now = held_still(world);
    const bool is_in_the_open =
        is_disc(body) ? is_clear(now, body.position, body.radius - rounding) : is_clear(now, body.position);
    return is_in_the_open && std::ranges::none_of(world.balls, [&](const Ball& each) {
               return each.id != body.id && can_collide(each, body) &&
                      approach_of(world, each, body).gap < -rounding;
           });
}

bool has_other_settings(const Court& court, const World& world) {
    const World first = start_match(court, 0).world;
    const auto is_reweighed = [&](const Ball& body) {
        const Ball* same = find_body(first.balls, body.id);
        return same != nullptr && same->mass != body.mass;
    };
    return world.gravity != first.gravity || world.restitution != first.restitution ||
           (world.collisions && (world.collisions->restitution != first.collisions.value().restitution ||
                                 std::ranges::any_of(world.balls, is_reweighed)));
}

World with_ball(const World& world, const Ball& ball) {
    World changed = world;
    std::ranges::replace_if(
        changed.balls, [&](const Ball& each) { return each.id == ball.id; }, ball);
    return changed;
}

std::optional<Ball> new_disc(const Court& court, const World& world, int id) {
    if (court.discs.empty() || std::ranges::count_if(world.balls, is_disc) >= most_discs) return std::nullopt;
    constexpr int steps = 32;
    const auto distance = [&](const Ball& disc) { return length(disc.position - world.size / 2); };
    std::optional<Ball> best;
    for (int column = 1; column < steps; ++column) {
        for (int row = 1; row < steps; ++row) {
            const Ball disc{.position = {world.size.x * column / steps, world.size.y * row / steps},
                            .id = id,
                            .radius = court.discs.front().radius,
                            .mass = court.discs.front().mass};
            if ((!best || distance(disc) < distance(*best)) && has_room(world, disc)) best = disc;
        }
    }
    return best;
}

}  // namespace pong
