#pragma once

#include "game/session.hpp"
#include "physics/contacts.hpp"
#include "ui/effects/brick_effects.hpp"
#include "ui/effects/effects.hpp"
#include "ui/effects/point_effects.hpp"
#include "ui/effects/slam_coach.hpp"
#include "ui/effects/slam_effects.hpp"
#include "ui/effects/stakes.hpp"
#include "ui/effects/trail.hpp"

namespace pong {

struct AppState;

/// Who a game is shown to. A demo is only seen, a spectator hears it too, and a player also feels the pad
/// shake.
enum class Audience { demo, spectator, player };

/// Turns a tick's events into trail, effects, sound and rumble, wherever the tick came from.
struct Presenter {
    /// Call after each tick.
    void present(const Session& session, AppState& app);

    /// Call in place of that once the game has ended, to play out the last effects by this much.
    void fade(const Match& match, double seconds);

    /// Call when the match has jumped.
    void clear();

    Audience audience = Audience::demo;
    Standing standing;
    Trails trails;
    Effects effects;
    PointEffects points;
    SlamEffects slams;
    BrickEffects bricks;
    SlamCoach coach;
    std::optional<Ruling> ruling;  ///< the latest, for as long as it is on screen
    Tick ruled_at = 0;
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

    std::optional<Stakes> stakes() const { return stakes_of(court, match, presenter.standing); }

    double seconds() const { return (static_cast<double>(match.tick - 1) + blend) * tick_seconds; }
};

}  // namespace pong
