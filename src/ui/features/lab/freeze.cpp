#include "ui/features/lab/freeze.hpp"

#include <algorithm>
#include <utility>

#include "physics/contacts.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

/// A body that is resting stays at its height.
Ball flown_for(double seconds, Ball body, double gravity) {
    const Vec2 gain{0, body.velocity.y == 0 ? 0 : -gravity * seconds};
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
        bodies.push_back(next != own.end()
                             ? flown_for(freeze.contact.time - next->time, next->before, world.gravity)
                             : flown_for(freeze.contact.time - tick_seconds, body, world.gravity));
    }
    std::ranges::sort(bodies, {}, &Ball::id);
    return bodies;
}

}  // namespace pong
