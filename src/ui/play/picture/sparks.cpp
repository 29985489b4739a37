#include "ui/play/picture/sparks.hpp"

#include <cmath>

#include "pong/game/random.hpp"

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

void draw_confetti(Canvas& canvas, double seconds) {
    if (seconds >= confetti_seconds) return;
    const Palette& palette = canvas.palette;
    const std::array colours{palette.players[Player::one], palette.players[Player::two], palette.good,
                             palette.bright};
    Random random{1};  // the same pieces in every frame
    for (std::size_t piece = 0; piece < 160; ++piece) {
        const double x = random.between(0, canvas.size.x);
        const double y = random.between(-600, 0);
        const double fall = random.between(0.26, 0.46) * canvas.size.y;  // canvas units a second
        const double turn = random.between(3, 7) * seconds + x;
        const Vec2 at{x + 18 * std::sin(turn / 2), y + fall * seconds};
        if (at.y < 0 || at.y > canvas.size.y) continue;
        canvas.rect(box_around(at, {9, 3 + 7 * std::abs(std::cos(turn))}),
                    faded(colours.at(piece % colours.size()), confetti_seconds - seconds));
    }
}

}  // namespace pong
