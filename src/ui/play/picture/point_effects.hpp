#pragma once

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "ui/play/picture/court_view.hpp"

namespace pong {

/// Marks each point in its scorer's colour, and the end of the game on a larger scale.
class PointEffects {
public:
    static constexpr double point_seconds = 0.8;
    static constexpr double finale_seconds = 1.2;

    /// Call on every tick, including those after the game is over, with the time that it stands for.
    void observe(const Match& match, const Events& events, double seconds);
    bool is_still() const { return !latest_; }

    /// 1 as this player scores, dying away to 0.
    double glory(Player player) const;

    /// The light along the goal, which does not move and so suits reduced motion.
    void draw_goal_light(Canvas& canvas, const CourtView& view) const;
    void draw_burst(Canvas& canvas, const CourtView& view) const;

private:
    struct Moment {
        std::optional<Player> scorer;  // none when a run of returns ends
        std::optional<Contact> exit;   // where the ball left the court, if it did
        Random random;
        bool is_finale = false;
        double age = 0;  // seconds

        double life() const;
        Colour colour(const Palette& palette) const {
            return scorer ? palette.players[*scorer] : palette.bad;
        }
    };

    std::optional<Moment> latest_;
};

}  // namespace pong
