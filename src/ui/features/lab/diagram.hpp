#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pong/game/court.hpp"
#include "ui/kit/theme.hpp"

// What the lab and the lessons draw alike.
namespace pong {

/// It reads from the back of a room, and on a phone it leaves room for the picture.
inline TextStyle diagram_style(const Canvas& canvas, Colour colour, Align align = Align::left,
                               Face face = Face::regular) {
    return {styled(canvas, is_compact(canvas) ? Style::small : Style::body).size, colour, align, face};
}

/// The name and the colour of a velocity's part.
inline std::string velocity_name(Axis axis) {
    return axis == Axis::x ? "vx" : "vy";
}
inline Colour colour_of(const Palette& palette, Axis axis) {
    return palette.players[axis == Axis::x ? Player::one : Player::two];
}

/// A body where the lab draws it, in canvas units.
struct DrawnBody {
    Ball body;
    Colour colour;
    Vec2 centre;
    double radius = 0;
    Vec2 tip;  ///< of its arrow
    bool has_words = true;
};

/// Writes on a picture. No words cover others, and they keep off the bodies where there is room.
class DiagramLabels {
public:
    DiagramLabels(Canvas& canvas, const Box& limit) : canvas_(canvas), limit_(limit) {}

    /// Left out if other words are there.
    void write(std::string_view words, Vec2 at, const TextStyle& style);

    /// At the first free place that covers fewest bodies. It has a dark patch, since in a crowd none is
    /// clear.
    void write_near(std::string_view words, Colour colour, std::span<const Vec2> places,
                    std::span<const DrawnBody> bodies = {});

    /// Each body's name, mass and velocity.
    void describe(const Court& court, std::span<const DrawnBody> bodies);

private:
    Box box_for(std::string_view words, Vec2 at, const TextStyle& style) const;
    bool is_free(const Box& box) const;
    bool write_inside(const DrawnBody& drawn, std::string_view mass);

    Canvas& canvas_;
    Box limit_;
    std::vector<Box> taken_;
};

/// A velocity's arrow and its two parts, whose names stay inside `frame`.
void draw_velocity(Canvas& canvas, DiagramLabels& labels, Vec2 from, Vec2 arrow, const Box& frame);

}  // namespace pong
