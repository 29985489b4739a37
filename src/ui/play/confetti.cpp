#include "ui/play/confetti.hpp"

#include <cmath>

#include "pong/game/random.hpp"

namespace pong {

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
