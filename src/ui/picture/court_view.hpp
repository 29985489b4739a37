#pragma once

#include "pong/game/court.hpp"

namespace pong {

/// The part of the canvas between the top bar and the key hints.
inline constexpr Box play_area{{40, 60}, {1240, 660}};

/// Where a court is on the canvas. The court has +y up and the canvas +y down.
struct CourtView {
    Box frame;
    Vec2 scale;

    /// As large as fits in `area`. The arcade look is 4:3, whatever the court's own shape.
    static CourtView fit(const Court& court, const Box& area = play_area) {
        const Vec2 size = court.world.size;
        const Vec2 shape = court.look == Look::arcade ? Vec2{4, 3} : size;
        const Box frame =
            box_around(area.centre(), shape * std::min(area.size().x / shape.x, area.size().y / shape.y));
        return {frame, {frame.size().x / size.x, frame.size().y / size.y}};
    }

    Vec2 point(Vec2 on_court) const {
        return {frame.low.x + on_court.x * scale.x, frame.high.y - on_court.y * scale.y};
    }
    Box box(const Box& on_court) const { return box_between(point(on_court.low), point(on_court.high)); }
    Vec2 court_point(Vec2 on_canvas) const {
        return {(on_canvas.x - frame.low.x) / scale.x, (frame.high.y - on_canvas.y) / scale.y};
    }

    /// A ball is never drawn too small to see.
    double ball_radius(const World& world) const { return std::max(world.ball_radius * scale.y, 5.0); }

    /// The same for a plain ball. A disc keeps its own size for as long as it can be seen at all.
    double radius(const World& world, const Ball& ball) const {
        return is_disc(ball) ? std::max(ball.radius * scale.y, 2.0) : ball_radius(world);
    }
};

/// Whose name and score go on the left.
inline Player left_player(const World& world) {
    const auto guards = [&](Player player, Side side) {
        return world.paddles[player] && world.paddles[player]->side == side;
    };
    return guards(Player::one, Side::right) || guards(Player::two, Side::left) ? Player::two : Player::one;
}

/// A direction on the court as the same direction on the canvas, or the other way round.
constexpr Vec2 flipped(Vec2 v) {
    return {v.x, -v.y};
}

}  // namespace pong
