#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "ui/features/lab/lab_picture.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/features/lab/panel/lab_panel.hpp"

namespace pong {
namespace {

struct MomentumChain {
    std::string title;
    std::vector<Ball> bodies;
};

Vec2 momentum_arrow(const World& world, const Ball& body) {
    return CourtView{}.way(momentum_of(world, body));
}

/// Around every joint of a chain that starts at the origin, on the canvas.
Box chain_bounds(const World& world, const MomentumChain& chain) {
    Box bounds;
    Vec2 joint;
    for (const Ball& body : chain.bodies) {
        joint = joint + momentum_arrow(world, body);
        bounds = including(bounds, joint);
    }
    return bounds;
}

void draw_chain(Canvas& canvas, const World& world, const MomentumChain& chain, Vec2 middle, double scale) {
    const Box bounds = chain_bounds(world, chain);
    // Arrows along one line would hide each other, so there each is set a little below the one before.
    const Vec2 drop{0, bounds.size().y * scale < 8
                           ? std::min(18.0, 48 / static_cast<double>(chain.bodies.size() + 1))
                           : 0};
    const Vec2 start = middle - bounds.centre() * scale - drop;
    Vec2 sum;
    Vec2 shift;
    for (const Ball& body : chain.bodies) {
        const Vec2 arrow = momentum_arrow(world, body) * scale;
        if (length(arrow) >= 2) shift = shift + drop;
        canvas.arrow(start + shift + sum, start + shift + sum + arrow, colour_of(canvas.palette, body));
        sum = sum + arrow;
    }
    canvas.arrow(start, start + sum, canvas.palette.bright);
}

/// Side by side and to one scale.
void draw_momenta(Canvas& canvas, const Box& box, const World& world,
                  const std::vector<MomentumChain>& chains) {
    Vec2 extent{1e-9, 1e-9};
    for (const MomentumChain& chain : chains) {
        for (const Axis axis : both_axes)
            extent[axis] = std::max(extent[axis], chain_bounds(world, chain).size()[axis]);
    }
    const TextStyle key = diagram_style(canvas, canvas.palette.bright, Align::right);
    for (std::size_t place = 0; place < chains.size(); ++place) {
        Box cell = cell_of(box, place, chains.size());
        canvas.rect(cell, canvas.palette.background, 6);
        const Box top = grown(cut_top(cell, 1.4 * key.size), {-spacing / 2, 0});
        DiagramLabels labels(canvas, top);
        labels.write(chains[place].title, top.low, diagram_style(canvas, canvas.palette.quiet));
        labels.write(tr("→ total"), {top.high.x, top.low.y}, key);
        const Vec2 room = cell.size() - Vec2{32, 14};
        draw_chain(canvas, world, chains[place], cell.centre(),
                   std::min(room.x / extent.x, room.y / extent.y));
    }
}

/// A bounce off a mover as the court sees it and as the mover does, to one scale. The way in is above.
void draw_both_frames(Canvas& canvas, const Box& box, const Contact& contact, Moment moment) {
    const std::array frames{Vec2{}, contact.surface_velocity};
    const std::array titles{tr("Court's frame"), tr("Wall's frame")};
    Vec2 extent{1e-9, 1e-9};
    for (const Vec2 frame : frames) {
        for (const Vec2 seen : {contact.before.velocity - frame, contact.after.velocity - frame})
            extent = {std::max(extent.x, std::abs(seen.x)), std::max(extent.y, std::abs(seen.y))};
    }
    const TextStyle style = diagram_style(canvas, canvas.palette.quiet);
    for (std::size_t place = 0; place < frames.size(); ++place) {
        Box cell = cell_of(box, place, frames.size());
        canvas.rect(cell, canvas.palette.background, 6);
        cell = grown(cell, {-spacing / 2, 0});
        draw_text(canvas, titles.at(place), cut_top(cell, 1.3 * style.size), style);
        const double height = cell.size().y / 2;
        const auto draw = [&](const Ball& body, Colour colour) {
            Box row = cut_top(cell, height);
            const Vec2 seen = body.velocity - frames.at(place);
            const Box words = cut_right(row, canvas.width_of("000.00", style));
            canvas.text(figure(length(seen)), {words.high.x, words.centre().y},
                        diagram_style(canvas, colour, Align::right));
            const Vec2 half =
                CourtView{}.way(seen) * (std::min(row.size().x / extent.x, height / extent.y) / 2);
            canvas.arrow(row.centre() - half, row.centre() + half, colour);
        };
        draw(contact.before, canvas.palette.quiet);
        if (moment == Moment::after) draw(contact.after, canvas.palette.bright);
    }
}

/// Up to the tick `now`.
void draw_energies(Canvas& canvas, Box frame, const Court& court, const LabLog& log, Tick now) {
    const Palette& palette = canvas.palette;
    const TextStyle style = diagram_style(canvas, palette.quiet);
    Box keys = cut_top(frame, 1.4 * style.size);
    canvas.rect(frame, palette.background, 6);
    double top = 1e-12;
    for (const LabLog::Sample& sample : log.samples()) top = std::max(top, sample.kinetic + sample.potential);
    top = round_step(top / 8) * std::ceil(top / round_step(top / 8) + 0.5);

    DiagramLabels labels(canvas, grown(frame, -3));
    if (top > 1e-9)
        labels.write(with_unit(tr_number(fmt::format("{:g}", top)), symbols_of(court).energy), frame.low,
                     style);
    labels.write(tr("Last 6 s"), {frame.high.x, frame.low.y}, style);

    // Each line has its own width as well as its own colour.
    const auto plot = [&](const std::string& name, double width, Colour colour, const auto& energy_of) {
        const Vec2 key{cut_left(keys, canvas.width_of(name, style) + 2 * style.size).low.x + 2,
                       keys.centre().y};
        canvas.line(key, key + Vec2{0.6 * style.size, 0}, width, colour);
        canvas.text(name, key + Vec2{style.size, 0}, style);
        const LabLog::Sample* last = nullptr;
        const auto point = [&](const LabLog::Sample& sample) {
            const double age = static_cast<double>(now - sample.tick) / LabLog::span;
            return Vec2{frame.high.x - 8 - age * (frame.size().x - 16),
                        frame.high.y - 8 -
                            std::max(energy_of(sample), 0.0) / top * (frame.size().y - 8 - style.size)};
        };
        for (const LabLog::Sample& sample : log.samples()) {
            if (sample.tick > now || (sample.tick % 8 != 0 && sample.tick != now)) continue;
            if (last != nullptr && sample.tick - last->tick <= 8)
                canvas.line(point(*last), point(sample), width, colour);
            last = &sample;
        }
    };
    plot(tr("Total"), 4.5, palette.good,
         [](const LabLog::Sample& each) { return each.kinetic + each.potential; });
    plot(tr("Kinetic"), 2.2, palette.bright, [](const LabLog::Sample& each) { return each.kinetic; });
    plot(tr("Potential"), 1.2, palette.players[Player::two],
         [](const LabLog::Sample& each) { return each.potential; });
}

}  // namespace

void draw_lab_graph(Canvas& canvas, const Box& box, const Bench& bench) {
    const bool is_hidden = bench.moment() == Moment::before;
    const Freeze* freeze = bench.freeze();
    if (freeze != nullptr && freeze->contact.surface_velocity != Vec2{})
        return draw_both_frames(canvas, box, freeze->contact, bench.moment());
    if (!bench.world().collisions)
        return draw_energies(canvas, box, bench.court(), bench.log(),
                             bench.game().match().tick - (is_hidden ? 1 : 0));
    if (freeze == nullptr || !freeze->partner)
        return draw_momenta(canvas, box, bench.world(), {{tr("Momenta, tip to tail"), bench.shown_bodies()}});
    MomentumChain after{tr("p after")};
    if (!is_hidden) after.bodies = {freeze->contact.after, freeze->partner->after};
    draw_momenta(canvas, box, bench.world(),
                 {{tr("p before"), {freeze->contact.before, freeze->partner->before}}, after});
}

}  // namespace pong
