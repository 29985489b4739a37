#pragma once

#include <vector>

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "ui/play/picture/court_view.hpp"

namespace pong {

/// Flashes, sparks and shake. They follow from the age of recent contacts, so a pause freezes them.
class Effects {
public:
    Effects() { impacts_.reserve(most_impacts); }

    /// Call on every tick, including those after the game is over, with the time that it stands for.
    void observe(const Match& match, const Events& events, double seconds);
    void clear() { impacts_.clear(); }
    bool is_still() const { return impacts_.empty(); }

    /// 1 as a paddle strikes the ball, dying away to 0.
    double flash(Player player, double blend) const;

    /// How far to jolt the court, in its own directions and the canvas's units.
    Vec2 shake(double blend) const;

    void draw(Canvas& canvas, const CourtView& view, double blend) const;

private:
    struct Impact {
        Contact contact;
        double age = 0;  // seconds
        Random random;
        bool shakes = false;

        double seconds(double blend) const {
            return std::max(age + blend * tick_seconds - contact.time, 0.0);
        }
    };

    static constexpr std::size_t most_impacts = 16;

    std::vector<Impact> impacts_;
};

}  // namespace pong
