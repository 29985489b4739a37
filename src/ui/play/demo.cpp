#include "ui/play/demo.hpp"

#include <memory>

#include "ui/play/picture/court_picture.hpp"

namespace pong {

void draw_demo(Canvas& canvas, const Box& box, const Demo& demo, double blend, const Settings& settings) {
    const Side bottom = is_upright(canvas) ? Side::left : Side::bottom;
    draw_court(
        {canvas, demo.scene(blend), CourtView::fit(demo.court(), box, bottom), settings, Detail::backdrop});
}

Picture thumbnail_of(const Court& court, AppState& app) {
    constexpr std::size_t most_balls_to_play = 100;  // more would take too long for a frame
    const auto demo = std::make_shared<Demo>(court, 1);
    const Tick end = demo->match().serve_tick + ticks_per_second * 2 / 5;
    while (demo->match().tick < std::min(end, Tick{3} * ticks_per_second) && !demo->has_ended() &&
           demo->match().world.balls.size() <= most_balls_to_play)
        demo->tick(app);

    return [demo, &app](Canvas& canvas, const Box& box) {
        const Palette palette = canvas.palette;
        const Settings calm{.reduced_motion = true, .high_contrast = app.settings.high_contrast};
        const std::size_t ground = canvas.shapes.size();
        canvas.rect(grown(box, -3), palette.background, rounding - 3);
        draw_scenery(canvas, demo->scene(1), grown(box, -3), rounding - 3);
        draw_court(
            {canvas, demo->scene(1), CourtView::fit(demo->court(), grown(box, -11)), calm, Detail::bare});
        std::get<Rect>(canvas.shapes[ground]).colour = canvas.palette.background;
        canvas.palette = palette;
    };
}

}  // namespace pong
