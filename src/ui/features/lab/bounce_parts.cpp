#include "ui/features/lab/bounce_parts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "physics/pieces/piece.hpp"
#include "storage/exports/quantities.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/kit/words.hpp"

namespace pong {

double angle_to_normal(Vec2 normal, Vec2 velocity) {
    return std::atan2(std::abs(dot(turned_left(normal), velocity)), std::abs(dot(normal, velocity))) * 180 /
           std::numbers::pi;
}

bool is_slanted(const Contact& contact) {
    const Vec2 normal = contact.normal;
    return normal.x != 0 && normal.y != 0 && std::abs(length(normal) - 1) < 1e-9;
}

Vec2 way_along(const Contact& contact) {
    return turned_left(contact.normal) * (contact.normal.y > 0 ? -1 : 1);
}

EnergyAccount account_for(const World& world, const Contact& contact) {
    const Barrier& barrier = world.barriers.at(contact.barrier.value());
    const auto outward = [&](const Ball& body) {
        return dot(body.velocity - contact.surface_velocity, contact.normal);
    };
    const double out = outward(contact.after);
    const double rebound = -barrier.restitution.value_or(world.restitution) * outward(contact.before);
    const Vec2 impulse = momentum_of(world, contact.after) - momentum_of(world, contact.before);

    EnergyAccount account{.before = kinetic_energy_of(world, contact.before),
                          .after = kinetic_energy_of(world, contact.after),
                          .work = dot(contact.surface_velocity, impulse)};
    account.kick_speed = std::clamp(out - rebound, 0.0, shape_of(barrier).kick);
    account.kick = mass_of(world, contact.before) * account.kick_speed * (out - account.kick_speed / 2);
    const double lost = account.before + account.work + account.kick - account.after;
    account.lost = lost > 1e-9 * (account.before + account.after) ? lost : 0;
    return account;
}

EnergyAccount adding_up_as_shown(EnergyAccount account) {
    const auto shown = [](double energy) { return typed_number(figure(energy)).value_or(energy); };
    const double over = shown(account.before) + shown(account.work) + shown(account.kick) -
                        shown(account.lost) - shown(account.after);
    double& last = account.lost > 0 ? account.lost : account.kick > 0 ? account.kick : account.work;
    if (std::abs(over) < std::abs(last) / 20) last = shown(last) + (account.lost > 0 ? over : -over);
    return account;
}

}  // namespace pong
