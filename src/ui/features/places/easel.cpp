#include "ui/features/places/landscape.hpp"

namespace pong::landscape {

Easel::Easel(Canvas& canvas)
    : unit(std::min(canvas.size.y, 1.25 * canvas.size.x) / 100),
      side(canvas.size.x / unit / 2),
      top(canvas.size.y / unit),
      canvas_(canvas) {}

void Easel::sky(Colour zenith, Colour middle, Colour horizon) {
    canvas_.gradient({{}, on_canvas({side, 55})}, zenith, middle);
    canvas_.gradient({on_canvas({-side, 55}), on_canvas({side, 20})}, middle, horizon);
    canvas_.rect({on_canvas({-side, 20}), canvas_.size}, horizon);
}

/// They keep well under the size of the smallest ball.
void Easel::specks(double density, double low, double high, Colour colour) {
    const auto count = static_cast<int>(density * 2 * side * (high - low) / 1e4);
    for (int speck = 0; speck < count; ++speck) {
        const Vec2 at{any(-side, side), any(low, high)};
        const double size = any(0, 1);
        disc(at, 0.08 + 0.12 * size * size, faded(colour, 0.3 + 0.7 * size));
    }
}

void Easel::disc(Vec2 centre, double radius, Colour colour) {
    line(centre, centre, 2 * radius, colour);
}

void Easel::glow(Vec2 centre, double radius, Colour colour) {
    canvas_.shapes.emplace_back(Glow{on_canvas(centre), radius * unit, colour});
}

/// One that is thinner than a pixel is fainter too, or it would stand out in a small picture.
void Easel::line(Vec2 from, Vec2 to, double width, Colour colour) {
    canvas_.line(on_canvas(from), on_canvas(to), width * unit, faded(colour, width * unit));
}

void Easel::triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) {
    canvas_.triangle(on_canvas(a), on_canvas(b), on_canvas(c), colour);
}

void Easel::block(Vec2 foot, Vec2 size, Colour colour) {
    const Vec2 corner = foot - Vec2{size.x / 2, 0};
    canvas_.rect(box_between(on_canvas(corner), on_canvas(corner + size)), colour);
}

void Easel::wisp(Vec2 from, Vec2 to, double width, Colour colour) {
    canvas_.shapes.emplace_back(Stroke{{on_canvas(from), width * unit, faded(colour, width * unit)},
                                       {on_canvas(to), width * unit / 3, faded(colour, 0)}});
}

std::vector<Vec2> Easel::contour(const std::function<double(double x)>& height, double step) const {
    std::vector<Vec2> edge;
    const int steps = static_cast<int>(side / step) + 1;
    for (int each = -steps; each <= steps; ++each) edge.push_back({each * step, height(each * step)});
    return edge;
}

void Easel::land(const std::vector<Vec2>& edge, Colour colour, Colour rim) {
    ribbon({edge, top, colour});
    haze(edge, 7, rim);
}

void Easel::haze(std::vector<Vec2> edge, double depth, Colour colour) {
    ribbon({std::move(edge), depth, colour, true});
}

void Easel::ribbon(Ribbon in_units) {
    for (Vec2& point : in_units.edge) point = on_canvas(point);
    in_units.depth *= unit;
    canvas_.shapes.emplace_back(std::move(in_units));
}

}  // namespace pong::landscape
