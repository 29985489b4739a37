#pragma once

#include <vector>

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "storage/profile/settings.hpp"
#include "ui/play/picture/court_view.hpp"

namespace pong {

/// Where one ball has been. It is fed by ticks and not by frames, so it is the same at any frame rate.
class Trail {
public:
    struct Point {
        Vec2 position;
        double time = 0;                ///< seconds into the match
        std::optional<Player> striker;  ///< who had last hit the ball; it colours the path from here on
        double heat = 0;                ///< 0 to 1: a long rally or a slam makes the path from here on bolder
    };

    static constexpr std::size_t most_points = 2048;
    static constexpr double brief_seconds = 0.42;

    Trail() { points_.reserve(most_points); }

    /// Starts afresh with this ball, or with none.
    void restart(std::optional<int> ball);

    /// Adds the tick just played. A straight run is kept as its two ends.
    void extend(const Ball& ball, const Match& match, const Events& events);

    std::optional<int> ball() const { return ball_; }
    const std::vector<Point>& points() const { return points_; }

    /// The path up to the time `now`, thinning and fading over `span` seconds.
    void draw(Canvas& canvas, const CourtView& view, double ball_radius, double now, TrailLength extent,
              double span = brief_seconds) const;

private:
    void add(const Point& point);

    std::optional<int> ball_;
    double disc_radius_ = 0;  // in the court's units; 0 for a plain ball
    std::vector<Point> points_;
    std::optional<Vec2> straight_run_;  // the velocity along the last segment, if it may be lengthened
};

/// The trails of the first few balls. In a crowd the rest have none, and nor does any disc.
class Trails {
public:
    void observe(const Match& match, const Events& events);
    void clear();

    auto begin() const { return trails_.begin(); }
    auto end() const { return trails_.end(); }

private:
    std::array<Trail, 12> trails_;
};

}  // namespace pong
