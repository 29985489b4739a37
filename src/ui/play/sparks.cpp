#include "ui/play/sparks.hpp"

namespace pong {

constexpr double least_streaking_range = 100;  // sparks that fly further are fast enough to blur

void draw_sparks(Canvas& canvas, const Sparks& sparks, Random random, double life) {
    for (int spark = 0; spark < sparks.count && life > 0; ++spark) {
        const Vec2 turn = direction(random.between(-75, 75));
        const Vec2 way = sparks.heading * turn.x + Vec2{-sparks.heading.y, sparks.heading.x} * turn.y;
        const double range = random.between(0.3, 1) * sparks.range;
        const Vec2 head = sparks.origin + way * (range * flung(life));
        const Colour colour = faded(sparks.colour, 1.2 * life);
        if (sparks.range < least_streaking_range) {
            canvas.disc(head, 1 + 1.4 * life, colour);
        } else {
            canvas.line(head - way * (0.14 * range * life), head, 1.5 + 1.5 * life, colour);
        }
    }
}

void draw_shock_ring(Canvas& canvas, Vec2 centre, double radius, Colour colour, double life) {
    if (life > 0)
        canvas.ring(centre, radius * (0.2 + 0.8 * flung(life)), 1.5 + 4 * life, faded(colour, life));
}

}  // namespace pong
