#include "ui/play/barrier_picture.hpp"

#include <span>

#include "ui/kit/layout.hpp"
#include "ui/play/court_palette.hpp"
#include "ui/play/presenter.hpp"

namespace pong {

BarrierStyle style_of(const Drawing& drawing, std::size_t barrier) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const World& world = scene.match.world;
    const Look look = detail == Detail::diagram ? Look::modern : scene.court.look;
    const bool is_plain = detail == Detail::diagram || settings.high_contrast || look == Look::arcade;
    BarrierStyle style{.look = look,
                       .colour = is_plain ? std::nullopt : barrier_colour(scene.court.colours, barrier),
                       .glows = !is_plain,
                       .damage = damage_of(world, barrier),
                       .offset = scene.offset_of(world.barriers[barrier]),
                       .material = is_plain ? std::nullopt : scene.court.staging.place};
    if (world.barriers[barrier].surface == Surface::portal) {
        const auto ends_before =
            std::ranges::count(std::span(world.barriers).first(barrier), Surface::portal, &Barrier::surface);
        style.pair = static_cast<std::size_t>(ends_before / 2);
    }
    return style;
}

void draw_block(Canvas& canvas, const CourtView& view, const Box& on_court, const BarrierStyle& style) {
    canvas.rect(within(view.box(on_court), view.frame),
                style.colour.value_or(mix(canvas.palette.lines, canvas.palette.quiet, 0.4)), 3);
}

}  // namespace pong
