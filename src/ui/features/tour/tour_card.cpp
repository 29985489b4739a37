#include "ui/features/places/scenery.hpp"
#include "ui/features/rivals/face.hpp"
#include "ui/features/tour/tour_screen.hpp"

namespace pong {
namespace {

/// A lob at a rival in the orchard.
void draw_dusk(Canvas& canvas, const Box& box) {
    const Box sky = grown(box, -3);
    const Vec2 size = sky.size();
    const auto at = [&](double across, double down) {
        return sky.low + Vec2{across * size.x, down * size.y};
    };
    draw_place(canvas, sky, Place::orchard, rounding - 3);
    draw_rival(canvas, {at(0.7, 0.12), at(0.96, 0.88)}, {{0x9B, 0xE5, 0x64}, Crest::crown});

    constexpr int pieces = 10;
    const auto trail = [&](int piece) {
        const double share = static_cast<double>(piece) / pieces;
        return Stroke::End{at(0.12 + 0.38 * share, 0.24 + 0.5 * (share - 0.8) * (share - 0.8)), 1 + 3 * share,
                           faded(canvas.palette.players[Player::one], share)};
    };
    for (int piece = 0; piece < pieces; ++piece)
        canvas.shapes.emplace_back(Stroke{trail(piece), trail(piece + 1), trail(piece).width});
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
