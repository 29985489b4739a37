#include <fmt/format.h>

#include <numbers>

#include "ui/features/layers.hpp"
#include "ui/kit/page.hpp"
#include "ui/play/presenter.hpp"

namespace pong {
namespace {

void draw_spin(Canvas& canvas, const CourtView& view, const Ball& ball, Vec2 at, double seconds) {
    const double turns = std::abs(ball.spin) / (2 * std::numbers::pi);
    if (turns < 3) return;
    // Two arcs go round it, at a tenth of the true rate so that the eye can follow.
    const double angle = std::fmod(ball.spin * seconds * 18 / std::numbers::pi, 360);
    const double way = ball.spin > 0 ? 1 : -1;
    for (const double start : {angle, angle + 180}) {
        for (int piece = 0; piece < 3; ++piece) {
            const auto end = [&](int step) {
                return Stroke::End{at + view.way(direction(start + way * 25 * step)) * 11, 0.6 + 0.6 * step,
                                   canvas.palette.quiet};
            };
            canvas.shapes.emplace_back(Stroke{end(piece), end(piece + 1)});
        }
    }
    if (turns < 19) return;  // a plain block can leave this much, and it is not worth a name
    const bool is_topspin = ball.spin * ball.velocity.x < 0;
    const Blank rate{"turns", std::lround(turns)};
    const double rise = std::max(64 * view.zoom(), 28.0);  // clear of a racket
    Box room = view.frame;
    cut_top(room, std::min(130 * view.zoom() + 22, room.size().y / 2));  // the score is there
    const bool has_room_above = at.y - rise >= room.low.y;
    draw_label(canvas,
               is_topspin ? tr("topspin {turns} rev/s", {rate}) : tr("backspin {turns} rev/s", {rate}),
               at + Vec2{0, has_room_above ? -rise : rise}, room, styled(canvas, Style::small));
}

void draw_high_ball(Canvas& canvas, const CourtView& view, const Ball& ball, Vec2 tip) {
    canvas.triangle(tip, tip + Vec2{-9, 14}, tip + Vec2{9, 14}, canvas.palette.bright);
    const bool is_left = tip.x < view.frame.centre().x;
    canvas.text(tr("height {height}", {{"height", tr_number(fmt::format("{:.1f}", ball.position.y))}}),
                tip + Vec2{is_left ? 16.0 : -16.0, 8},
                styled(canvas, Style::small, is_left ? Align::left : Align::right));
}

class FlightLayer : public CourtLayer {
public:
    void draw(const Drawing& drawing, Pass pass) const override {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        const std::vector<Ball>& balls = scene.match.world.balls;
        if (pass != Pass::effects || balls.size() != 1 ||
            (detail != Detail::full && detail != Detail::diagram))
            return;
        const Vec2 at = view.point(scene.position_of(balls.front()));
        if (at.y < view.frame.low.y && !view.is_turned()) {
            draw_high_ball(canvas, view, balls.front(), {at.x, view.frame.low.y});
        } else if (detail == Detail::full && scene.match.phase == Phase::rally) {
            draw_spin(canvas, view, balls.front(), at, scene.seconds());
        }
    }
};

}  // namespace

std::unique_ptr<CourtLayer> flight_layer() {
    return std::make_unique<FlightLayer>();
}

}  // namespace pong
