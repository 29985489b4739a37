#pragma once

#include <optional>

#include "pong/game/court.hpp"

namespace pong {

/// Where a court is on the canvas, and which way up. The court has +y up and the canvas +y down.
struct CourtView {
    Box frame{{}, {1, 1}};
    Vec2 scale{1, 1};  ///< canvas units to one of the court's, along each of the court's axes
    Vec2 right{1, 0};  ///< the court's +x, on the canvas

    /// As large as fits in `area`. Given another `bottom`, a wide court with no gravity turns to fill an
    /// upright area, with that side nearest the player. The 1972 board's look is 4:3, whatever the court's
    /// own shape.
    static CourtView fit(const Court& court, const Box& area, Side bottom = Side::bottom) {
        const Vec2 size = court.world.size;
        const Vec2 shape = court.look == Look::modern ? size : Vec2{4, 3};
        const bool turns = normal_axis(bottom) == Axis::x && court.world.gravity == 0 && shape.x > shape.y;
        const Vec2 shown = turns ? Vec2{shape.y, shape.x} : shape;
        const double factor = std::max(std::min(area.size().x / shown.x, area.size().y / shown.y), 1e-12);
        return {box_around(area.centre(), shown * factor),
                {shape.x * factor / size.x, shape.y * factor / size.y},
                turns ? Vec2{0, -inward(bottom).x} : Vec2{1, 0}};
    }

    bool is_turned() const { return right.x == 0; }

    /// A direction on the court as the same direction on the canvas, and the other way round.
    Vec2 way(Vec2 on_court) const { return right * on_court.x + up() * on_court.y; }
    Vec2 court_way(Vec2 on_canvas) const { return {dot(on_canvas, right), dot(on_canvas, up())}; }
    Axis axis(Axis on_court) const { return is_turned() ? other(on_court) : on_court; }

    Vec2 point(Vec2 on_court) const { return origin() + way({on_court.x * scale.x, on_court.y * scale.y}); }
    Box box(const Box& on_court) const { return box_between(point(on_court.low), point(on_court.high)); }
    Vec2 court_point(Vec2 on_canvas) const {
        const Vec2 offset = court_way(on_canvas - origin());
        return {offset.x / scale.x, offset.y / scale.y};
    }

    /// 1 for a court of the usual size on the canvas. Scores and effects are drawn this much larger.
    double zoom() const { return std::clamp(std::max(frame.size().x, frame.size().y) / 1200, 0.4, 2.0); }

    /// A ball is never drawn too small to see.
    double ball_radius(const World& world) const {
        return std::max(world.ball_radius * scale.y, frame.size().x + frame.size().y < 400 ? 3.0 : 5.0);
    }

    /// The same for a plain ball. One with a size of its own keeps it for as long as it can be seen at all.
    double radius(const World& world, const Ball& ball) const {
        return ball.radius > 0 ? std::max(ball.radius * scale.y, 2.0) : ball_radius(world);
    }

private:
    Vec2 up() const { return {right.y, -right.x}; }
    Vec2 origin() const {
        const Vec2 diagonal = right + up();
        return {diagonal.x > 0 ? frame.low.x : frame.high.x, diagonal.y > 0 ? frame.low.y : frame.high.y};
    }
};

/// Whose name and score go on the left.
inline Player left_player(const World& world) {
    const auto guards = [&](Player player, Side side) {
        return world.paddles[player] && world.paddles[player]->side == side;
    };
    return guards(Player::one, Side::right) || guards(Player::two, Side::left) ? Player::two : Player::one;
}

}  // namespace pong
