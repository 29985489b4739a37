#include "ui/widgets/card.hpp"

namespace pong {

Box card_box(const Box& row, std::size_t index, std::size_t count) {
    constexpr double gap = 12;
    const double pitch = (row.size().x + gap) / static_cast<double>(count);
    const double left = row.low.x + pitch * static_cast<double>(index);
    return {{left, row.low.y}, {left + pitch - gap, row.high.y}};
}

void draw_card(Canvas& canvas, const Box& box, std::string_view heading, std::string_view line, Focus focus) {
    const Palette& palette = canvas.palette;
    const bool is_chosen = focus == Focus::here;
    canvas.rect(box, is_chosen ? palette.players[Player::one] : palette.lines, 10);
    canvas.rect(grown(box, is_chosen ? -3 : -2), mix(palette.panel, palette.lines, is_chosen ? 0.6 : 0), 8);
    canvas.text(heading, box.centre() - Vec2{0, line.empty() ? 0.0 : 16.0},
                {line.empty() ? 20.0 : 24.0, palette.bright, Align::centre,
                 is_chosen ? Weight::bold : Weight::regular});
    if (!line.empty()) canvas.text(line, box.centre() + Vec2{0, 20}, {17, palette.quiet, Align::centre});
}

}  // namespace pong
