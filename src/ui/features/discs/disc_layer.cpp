#include "game/discs/plain_ball.hpp"
#include "ui/features/layers.hpp"
#include "ui/play/presenter.hpp"

namespace pong {
namespace {

/// The painter keeps stamps of true circles for one size at a time, and discs of many sizes would have it
/// make each afresh. A square whose corners all but meet is painted directly, and looks the same.
void draw_circle(Canvas& canvas, Vec2 at, double radius, Colour colour) {
    canvas.rect(grown({at, at}, radius), colour, radius - 0.01);
}

/// A rim round a darker face, so that a plain ball stays the brightest thing.
void draw_disc(Canvas& canvas, Vec2 at, double radius) {
    const Palette& palette = canvas.palette;
    const double rim = std::clamp(radius / 8, 2.0, 5.0);
    draw_circle(canvas, at, radius, mix(palette.background, palette.quiet, 0.9));
    if (radius > 2 * rim) draw_circle(canvas, at, radius - rim, mix(palette.background, palette.quiet, 0.4));
}

class DiscLayer : public CourtLayer {
public:
    bool draw_ball(const Drawing& drawing, const Ball& ball) const override {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        if (is_disc(ball))
            draw_disc(canvas, view.point(scene.position_of(ball)), view.radius(scene.match.world, ball));
        return is_disc(ball);
    }

    /// A harder knock is louder, and a larger disc lower.
    void voice(const Session& session, const Contact& contact, std::optional<Sound>& sound) const override {
        if (!contact.other) return;
        const Court& court = session.setup.court;
        const double jolt = length(contact.after.velocity - contact.before.velocity) / court.serve.speed;
        const double size = contact.before.radius / court.world.size.y;
        sound = {Cue::knock, std::clamp(0.4 + 3 * jolt, 0.4, 1.0),
                 pan_of(court.world, contact.before.position),
                 std::round(std::clamp(6 - 80 * size, -6.0, 6.0))};
        if (is_echo(contact)) sound.reset();
    }
};

}  // namespace

std::unique_ptr<CourtLayer> disc_layer() {
    return std::make_unique<DiscLayer>();
}

}  // namespace pong
