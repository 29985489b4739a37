#pragma once

#include <initializer_list>

#include "paint/canvas.hpp"
#include "pong/game/staging.hpp"

namespace pong {

/// Draws in a character's own measure: the unit is the width of its head, and +y is up.
struct Sketch {
    Canvas& canvas;
    Vec2 origin;
    double head = 1;  ///< in the canvas's units
    Vec2 across{1, 0};
    Vec2 up{0, -1};

    Vec2 at(Vec2 point) const { return origin + (across * point.x + up * point.y) * head; }

    void disc(Vec2 centre, double radius, Colour colour) const {
        canvas.disc(at(centre), radius * head, colour);
    }
    void rect(Vec2 from, Vec2 to, double corner, Colour colour) const {
        canvas.rect(box_between(at(from), at(to)), colour, corner * head);
    }
    void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) const {
        canvas.triangle(at(a), at(b), at(c), colour);
    }
    void taper(Vec2 from, Vec2 to, double first_width, double last_width, Colour colour) const {
        canvas.shapes.emplace_back(
            Stroke{{at(from), first_width * head, colour}, {at(to), last_width * head, colour}});
    }
    void line(std::initializer_list<Vec2> points, double width, Colour colour) const {
        for (const Vec2* point = points.begin(); point + 1 < points.end(); ++point)
            taper(point[0], point[1], width, width, colour);
    }

    /// A line that sags by this much in the middle. A small sketch has it in fewer pieces.
    void curve(Vec2 from, Vec2 to, double sag, double width, Colour colour) const {
        const int pieces = head > 36 ? 10 : 3;
        const auto point = [&](int piece) {
            const double share = static_cast<double>(piece) / pieces;
            return from + (to - from) * share - Vec2{0, 4 * sag * share * (1 - share)};
        };
        for (int piece = 0; piece < pieces; ++piece) line({point(piece), point(piece + 1)}, width, colour);
    }
};

inline constexpr double crest_height = 0.56;    ///< heads
inline constexpr double crest_overhang = 0.32;  ///< and the most that one sticks out at the back

/// The sketch's origin is the middle of the top of the head, and +x is the back. Each crest reaches its full
/// height near the front, so that a paddle looks as long as it is.
void draw_crest(const Sketch& sketch, Crest crest, Colour body);

}  // namespace pong
