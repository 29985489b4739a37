#include <algorithm>

#include "ui/features/tour/tour_screen.hpp"

namespace pong {
namespace {

Box present_clip(const Canvas& canvas) {
    const auto last = std::find_if(canvas.shapes.rbegin(), canvas.shapes.rend(),
                                   [](const Shape& shape) { return std::holds_alternative<Clip>(shape); });
    return last == canvas.shapes.rend() ? canvas.whole() : std::get<Clip>(*last).box;
}

/// A ball's arc over hills at dusk. The hills are the tops of large discs, cut off above the round corners.
void draw_dusk(Canvas& canvas, const Box& box) {
    constexpr Colour sun{0xD9, 0x62, 0x6E};
    constexpr Colour far_hill{0x45, 0x20, 0x4E};
    constexpr Colour near_hill{0x2A, 0x16, 0x3A};
    constexpr double corner = rounding - 3;
    const Box sky = grown(box, -3);
    const Vec2 size = sky.size();
    const auto at = [&](double across, double down) {
        return sky.low + Vec2{across * size.x, down * size.y};
    };
    const auto hill = [&](Vec2 top, double radius, Colour colour) {
        canvas.disc(top + Vec2{0, radius}, radius, colour);
    };
    Box ground = sky;
    ground = cut_bottom(ground, 2 * corner);
    canvas.gradient({sky.low, sky.high - Vec2{0, 1}}, {0x24, 0x14, 0x40}, {0x8A, 0x34, 0x5E}, corner);

    const Box clip = present_clip(canvas);
    canvas.shapes.emplace_back(Clip{within({sky.low, sky.high - Vec2{0, corner}}, clip)});
    canvas.shapes.emplace_back(Glow{at(0.68, 0.72), 0.65 * size.y, faded(sun, 0.6)});
    canvas.disc(at(0.68, 0.72), 0.22 * size.y, sun);
    hill(at(0.2, 0.66), 0.9 * size.x, far_hill);
    hill(at(0.95, 0.7), 0.7 * size.x, far_hill);
    hill(at(0.5, 0.82), 1.8 * size.x, near_hill);
    canvas.shapes.emplace_back(Clip{clip});
    canvas.rect(ground, near_hill, corner);

    constexpr int pieces = 10;
    const auto trail = [&](int piece) {
        const double share = static_cast<double>(piece) / pieces;
        return Stroke::End{at(0.12 + 0.38 * share, 0.24 + 0.5 * (share - 0.8) * (share - 0.8)), 1 + 3 * share,
                           mix({0x58, 0x30, 0x60}, canvas.palette.players[Player::one], share)};
    };
    for (int piece = 0; piece < pieces; ++piece)
        canvas.shapes.emplace_back(Stroke{trail(piece), trail(piece + 1)});
    canvas.shapes.emplace_back(Glow{trail(pieces).at, 0.2 * size.y, faded(canvas.palette.accent, 0.6)});
    canvas.disc(trail(pieces).at, 4.5, canvas.palette.bright);
}

}  // namespace

Card tour_card(AppState& app) {
    return {{.label = tr("Tour"),
             .press = [&app] { app.go(std::make_shared<TourScreen>(app)); },
             .line = TourProgress(tour_stage_keys(), app.profile).describe()},
            draw_dusk};
}

}  // namespace pong
