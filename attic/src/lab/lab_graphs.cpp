#include "ui/features/lab/lab_graphs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/lab_picture.hpp"

namespace pong {
namespace {

constexpr Box graph_box{{panel_left, 340}, {panel_right, 470}};

/// Around every joint of a chain that starts at the origin, with +y down.
Box chain_bounds(const World& world, const MomentumChain& chain) {
    Box bounds;
    Vec2 joint;
    for (const Ball& body : chain.bodies) {
        joint = joint + flipped(momentum_of(world, body));
        bounds = including(bounds, joint);
    }
    return bounds;
}

void draw_chain(Canvas& canvas, const World& world, const MomentumChain& chain, Vec2 middle, double scale) {
    const Box bounds = chain_bounds(world, chain);
    // Arrows along one line would hide each other, so there each is set a little below the one before.
    const Vec2 drop{0, bounds.size().y * scale < 8
                           ? std::min(18.0, 60 / static_cast<double>(chain.bodies.size() + 1))
                           : 0};
    const Vec2 start = middle - bounds.centre() * scale - drop;
    Vec2 sum;
    Vec2 shift;
    for (const Ball& body : chain.bodies) {
        const Vec2 arrow = flipped(momentum_of(world, body)) * scale;
        if (length(arrow) >= 2) shift = shift + drop;
        canvas.arrow(start + shift + sum, start + shift + sum + arrow, colour_of(canvas.palette, body));
        sum = sum + arrow;
    }
    canvas.arrow(start, start + sum, canvas.palette.bright);
}

}  // namespace

void draw_energy_graph(Canvas& canvas, const Court& court, const LabLog& log, Tick now) {
    const Palette& palette = canvas.palette;
    const Box frame{graph_box.low + Vec2{0, 26}, graph_box.high};
    canvas.rect(frame, palette.background, 6);
    double top = 1e-12;
    for (const LabLog::Sample& sample : log.samples()) top = std::max(top, sample.kinetic + sample.potential);
    top = round_step(top / 8) * std::ceil(top / round_step(top / 8) + 0.5);

    if (top > 1e-9)
        canvas.text(with_unit(fmt::format("{:g}", top), symbols_of(court).energy), frame.low + Vec2{6, 13},
                    {lab_text, palette.quiet});
    canvas.text("last 6 s", {frame.high.x - 6, frame.low.y + 13}, {lab_text, palette.quiet, Align::right});

    // Each line has its own width as well as its own colour.
    const auto plot = [&](std::string_view name, double x, double width, Colour colour,
                          const auto& energy_of) {
        canvas.line({x, graph_box.low.y + 11}, {x + 14, graph_box.low.y + 11}, width, colour);
        canvas.text(name, {x + 22, graph_box.low.y + 11}, {lab_text, palette.quiet});
        const LabLog::Sample* last = nullptr;
        const auto point = [&](const LabLog::Sample& sample) {
            const double age = static_cast<double>(now - sample.tick) / LabLog::span;
            return Vec2{frame.high.x - 8 - age * (frame.size().x - 16),
                        frame.high.y - 8 - std::max(energy_of(sample), 0.0) / top * (frame.size().y - 28)};
        };
        for (const LabLog::Sample& sample : log.samples()) {
            if (sample.tick > now || (sample.tick % 8 != 0 && sample.tick != now)) continue;
            if (last != nullptr && sample.tick - last->tick <= 8)
                canvas.line(point(*last), point(sample), width, colour);
            last = &sample;
        }
    };
    plot("total", panel_left, 4.5, palette.good,
         [](const LabLog::Sample& each) { return each.kinetic + each.potential; });
    plot("kinetic", panel_left + 130, 2.2, palette.bright,
         [](const LabLog::Sample& each) { return each.kinetic; });
    plot("potential", panel_left + 284, 1.2, palette.players[Player::two],
         [](const LabLog::Sample& each) { return each.potential; });
}

void draw_momenta(Canvas& canvas, const World& world, std::span<const MomentumChain> chains) {
    const Vec2 size{graph_box.size().x / static_cast<double>(chains.size()), graph_box.size().y};
    const Vec2 room = size - Vec2{32, 42};
    Vec2 extent{1e-9, 1e-9};
    for (const MomentumChain& chain : chains) {
        for (const Axis axis : both_axes)
            extent[axis] = std::max(extent[axis], chain_bounds(world, chain).size()[axis]);
    }
    const double scale = std::min(room.x / extent.x, room.y / extent.y);
    Vec2 corner = graph_box.low;
    for (const MomentumChain& chain : chains) {
        canvas.rect(grown({corner, corner + size}, {-2, 0}), canvas.palette.background, 6);
        canvas.text(chain.title, corner + Vec2{10, 14}, {lab_text, canvas.palette.quiet});
        canvas.text("→ total", corner + Vec2{size.x - 10, 14},
                    {lab_text, canvas.palette.bright, Align::right});
        draw_chain(canvas, world, chain, corner + size / 2 + Vec2{0, 12}, scale);
        corner.x += size.x;
    }
}

}  // namespace pong
