#pragma once

#include <functional>

#include "paint/canvas.hpp"
#include "pong/game/random.hpp"

// The five places. They are dim, so that nothing in them is taken for a ball or a wall.
namespace pong::landscape {

/// Draws on a canvas in units of about a hundredth of its height, from the middle of its foot, with +y up.
/// So a wide canvas shows more land, and an upright one more sky.
class Easel {
public:
    explicit Easel(Canvas& canvas);

    /// The x that is this share of the way from the left edge to the right.
    double across(double share) const { return (2 * share - 1) * side; }
    double any(double low, double high) { return random_.between(low, high); }

    /// From `zenith` through `middle` to `horizon`, which is at a height of 20.
    void sky(Colour zenith, Colour middle, Colour horizon);

    /// About this many to a square of 100 units, above the height `low`.
    void specks(double density, double low, double high, Colour colour);

    void disc(Vec2 centre, double radius, Colour colour);
    void glow(Vec2 centre, double radius, Colour colour);
    void line(Vec2 from, Vec2 to, double width, Colour colour);
    void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour);

    /// A rectangle, from the middle of its foot.
    void block(Vec2 foot, Vec2 size, Colour colour);

    /// A line that thins and fades away towards `to`.
    void wisp(Vec2 from, Vec2 to, double width, Colour colour);

    /// A line from edge to edge, whose height is given at every `step`.
    std::vector<Vec2> contour(const std::function<double(double x)>& height, double step = 1) const;

    /// All that is below a line, with `rim` along its top.
    void land(const std::vector<Vec2>& edge, Colour colour, Colour rim);

    /// Light that fades over `depth` below a line, or above it if that is negative.
    void haze(std::vector<Vec2> edge, double depth, Colour colour);

    const double unit;  ///< in pixels
    const double side;  ///< the x of the right edge
    const double top;   ///< the y of the top edge

private:
    Vec2 on_canvas(Vec2 point) const { return {(side + point.x) * unit, (top - point.y) * unit}; }
    void ribbon(Ribbon in_units);

    Canvas& canvas_;
    Random random_{1972};
};

/// A sine between -1 and 1. `phase` is in degrees.
inline double wave(double x, double period, double phase = 0) {
    return direction(360 * x / period + phase).y;
}

void draw_rooftops(Canvas& canvas);
void draw_orchard(Canvas& canvas);
void draw_glacier(Canvas& canvas);
void draw_forge(Canvas& canvas);
void draw_orbit(Canvas& canvas);

}  // namespace pong::landscape
