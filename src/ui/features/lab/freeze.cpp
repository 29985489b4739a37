#include "ui/features/lab/freeze.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/contacts.hpp"
#include "physics/pieces/piece.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

/// Gravity, less what a floor or a slope holds up, on a body as it is `time` seconds into the latest tick.
Vec2 pull_on(const World& world, const Ball& body, double time) {
    if (body.velocity.y == 0) return {};
    const Vec2 weight{0, -world.gravity};
    for (std::size_t index = 0; index < world.barriers.size(); ++index) {
        const Barrier& barrier = world.barriers[index];
        if (!is_met_round(barrier, body) || barrier.surface == Surface::portal || !is_standing(world, index))
            continue;
        const Motion motion = motion_of(world, barrier, time - tick_seconds);
        const Nearness near = nearness(barrier, body.position - motion.offset);
        const bool is_sliding =
            near.normal.y > 0 && near.gap < radius_of(world, body) * (1 + 1e-6) &&
            std::abs(dot(body.velocity - motion.velocity, near.normal)) <= world.gravity * tick_seconds / 2;
        if (is_sliding) return weight - near.normal * dot(weight, near.normal);
    }
    return weight;
}

/// Both times are seconds into the latest tick.
Ball traced_back(const World& world, Ball body, double from, double to) {
    const double seconds = to - from;
    const Vec2 gain = pull_on(world, body, from) * seconds;
    body.position = body.position + (body.velocity + gain / 2) * seconds;
    body.velocity = body.velocity + gain;
    return body;
}

}  // namespace

std::vector<Freeze> freezes_in(const Events& events, const World& world, int watched_id) {
    std::vector<Freeze> freezes;
    for (const Contact& contact : events.contacts) {
        const int id = contact.before.id;
        if (!contact.other && (world.collisions || id == watched_id) && contact.touch != Touch::out)
            freezes.push_back({contact});
        if (!contact.other || *contact.other < id) continue;
        for (const Contact& partner : contacts_of(events.contacts, *contact.other)) {
            if (partner.order == contact.order && partner.other == id) freezes.push_back({contact, partner});
        }
    }
    std::ranges::stable_sort(
        freezes, {}, [](const Freeze& each) { return std::pair(each.contact.time, each.contact.order); });
    return freezes;
}

const Paddle* striker_of(const World& world, const Contact& contact) {
    return contact.touch == Touch::strike ? &world.paddles[player_of(contact.surface).value()].value()
                                          : nullptr;
}

Vec2 normal_of(const World& world, const Contact& contact) {
    const Paddle* paddle = striker_of(world, contact);
    return paddle != nullptr ? face_normal(*paddle) : contact.normal;
}

std::vector<Ball> bodies_at(const Freeze& freeze, Moment moment, const World& world, const Events& events) {
    const auto side_on_show = [&](const Contact& contact) {
        return moment == Moment::before ? contact.before : contact.after;
    };
    std::vector<Ball> bodies{side_on_show(freeze.contact)};
    if (freeze.partner) bodies.push_back(side_on_show(*freeze.partner));
    if (!world.collisions) return bodies;

    for (const Ball& body : world.balls) {
        if (body.id == freeze.contact.before.id || body.id == freeze.contact.other) continue;
        // It is traced back from its next contact, or from the end of the tick if it has no more.
        const std::span<const Contact> own = contacts_of(events.contacts, body.id);
        const auto next = std::ranges::upper_bound(own, freeze.contact.order, {}, &Contact::order);
        bodies.push_back(next != own.end() ? traced_back(world, next->before, next->time, freeze.contact.time)
                                           : traced_back(world, body, tick_seconds, freeze.contact.time));
    }
    std::ranges::sort(bodies, {}, &Ball::id);
    return bodies;
}

}  // namespace pong
