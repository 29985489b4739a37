#pragma once

#include <memory>

#include "physics/contacts.hpp"
#include "physics/pieces/piece.hpp"
#include "ui/play/court_layer.hpp"
#include "ui/play/picture/effects.hpp"
#include "ui/play/picture/point_effects.hpp"
#include "ui/play/picture/trail.hpp"
#include "ui/play/score/stakes.hpp"

namespace pong {

using Layers = std::vector<std::unique_ptr<CourtLayer>>;

/// Turns a tick's events into trail, effects, sound and rumble, wherever the tick came from.
struct Presenter {
    Presenter(const Court& court, Audience shown_to);

    /// Call after each tick.
    void present(const Session& session, AppState& app);

    /// Call in place of that once the game has ended, to play out the last effects by this much.
    void fade(const Match& match, double seconds);

    /// Call when the match has jumped.
    void clear();

    Audience audience;
    Layers layers;
    Standing standing;
    Trails trails;
    Effects effects;
    PointEffects points;
    std::optional<Ruling> ruling;  ///< the latest, for as long as it is on screen
    Tick ruled_at = 0;
    bool has_person_moved = false;  ///< so the hints can go
    bool has_person_returned = false;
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

    /// How far a mover is from where it was at tick 0.
    Vec2 offset_of(const Barrier& barrier) const {
        return motion_of(match.world, barrier, match.tick == 0 ? 0 : (blend - 1) * tick_seconds).offset;
    }

    std::optional<Stakes> stakes() const { return stakes_of(court, match, presenter.standing); }

    double seconds() const { return (static_cast<double>(match.tick - 1) + blend) * tick_seconds; }
};

}  // namespace pong
