#pragma once

#include "physics/contacts.hpp"
#include "ui/match/effects.hpp"
#include "ui/match/trail.hpp"

namespace pong {

/// What a match leaves to be seen after the tick that caused it.
struct Presenter {
    Trails trails;
    Effects effects;
    std::optional<Ruling> ruling;  ///< the latest, while it is still news
    Tick ruled_at = 0;

    void observe(const Match& match, const Events& events) {
        trails.observe(match, events);
        effects.observe(match, events);
        if (events.served || match.tick > ruled_at + Tick{2} * ticks_per_second) ruling.reset();
        if (events.ruling) {
            ruling = events.ruling;
            ruled_at = match.tick;
        }
    }

    void clear() {
        trails.clear();
        effects.clear();
        ruling.reset();
    }
};

/// A match at one instant, with all that is needed to draw it.
struct Scene {
    const Court& court;
    const Match& match;
    const Events& events;  ///< of the latest tick
    const Presenter& presenter;
    double blend = 1;  ///< how far through the latest tick

    /// Where things were at that instant. A ball is traced back through its contacts, so it cuts no corner.
    Vec2 position_of(const Ball& ball) const {
        const double instant = blend * tick_seconds;
        for (const Contact& contact : contacts_of(events.contacts, ball.id)) {
            if (contact.time > instant)
                return contact.before.position - contact.before.velocity * (contact.time - instant);
        }
        return events.served || match.tick == 0 ? ball.position
                                                : ball.position - ball.velocity * (tick_seconds - instant);
    }

    Box box_of(const Paddle& paddle) const {
        const double back = match.phase == Phase::over ? 0 : (1 - blend) * tick_seconds;
        return box_around(paddle.position - paddle.velocity * back, paddle.size);
    }

    double seconds() const { return (static_cast<double>(match.tick - 1) + blend) * tick_seconds; }
};

}  // namespace pong
