#include "ui/features/pieces/piece_picture.hpp"

#include "physics/pieces/piece.hpp"
#include "ui/features/arcade/blocky_shapes.hpp"
#include "ui/features/bricks/brick_picture.hpp"

namespace pong {
namespace {

constexpr Colour ramp_colour{0xC4, 0xE2, 0xF0};
constexpr Colour kicker_colour{0xFF, 0x6B, 0x9A};
constexpr std::array<Colour, 5> portal_colours{
    {{0xB3, 0x92, 0xFF}, {0x4F, 0xE0, 0xD0}, {0xFF, 0xA0, 0x70}, {0xB8, 0xE8, 0x60}, {0x80, 0xB0, 0xFF}}};

/// A piece where it is on the canvas, in the colour that it has now.
struct PlacedPiece {
    Vec2 from;
    Vec2 to;
    double radius = 0;
    Box box;
    Colour colour;
};

PlacedPiece place_piece(const Palette& palette, const CourtView& view, const Barrier& barrier,
                        const BarrierStyle& style) {
    const Piece shape = shape_of(barrier);
    const Vec2 from = shape.from + style.offset;
    const Vec2 to = shape.to + style.offset;
    const Colour colour = worn(palette, piece_colour(palette, barrier, style), barrier, style.damage);
    return {view.point(from), view.point(to), std::max(shape.radius * view.scale.y, 1.0),
            view.box(grown(box_between(from, to), shape.radius)),
            mix(colour, palette.bright, 0.75 * style.flash)};
}

void draw_ramp(Canvas& canvas, const CourtView& view, const PlacedPiece& ramp, const Barrier& barrier,
               const BarrierStyle& style) {
    const double span = length(ramp.to - ramp.from);
    const bool breaks = barrier.hits > 0 && span > 0;
    const Slab slab{ramp.box.centre(), (ramp.to - ramp.from) / std::max(span, 1e-9), span, 2 * ramp.radius};
    if (style.look == Look::arcade) {
        const Vec2 block = view.box(grown(Box{}, 0.8 * shape_of(barrier).radius)).size();
        draw_blocky_line(canvas, ramp.from, ramp.to, block, ramp.colour);
    } else {
        if (style.glows && style.flash > 0)
            canvas.line(ramp.from, ramp.to, 2 * ramp.radius + 10 * view.zoom(),
                        faded(ramp.colour, 0.3 * style.flash));
        canvas.line(ramp.from, ramp.to, 2 * ramp.radius,
                    breaks ? ground_colour(ramp.colour, slab, barrier, style) : ramp.colour);
    }
    if (!breaks) return;
    draw_brick_grain(canvas, slab, ramp.colour, barrier, style);
    draw_brick_marks(canvas, slab, barrier, style);
}

/// What marks a bumper that kicks. They fly outward as it does.
void draw_kick_rays(Canvas& canvas, const PlacedPiece& bumper, double flash) {
    for (int ray = 0; ray < 8; ++ray) {
        const Vec2 way = direction(22.5 + 45 * ray) * bumper.radius;
        canvas.line(bumper.from + way * (0.48 + 0.12 * flash), bumper.from + way * (0.66 + 0.12 * flash),
                    std::max(0.09 * bumper.radius, 1.0), bumper.colour);
    }
}

/// A ring round a stud. One that breaks is filled in, as a brick is.
void draw_bumper(Canvas& canvas, const CourtView& view, const PlacedPiece& bumper, const Barrier& barrier,
                 const BarrierStyle& style) {
    const auto& [centre, same, radius, box, colour] = bumper;
    const bool kicks = shape_of(barrier).kick > 0;
    const Colour face = mix(canvas.palette.background, colour, 0.18 + 0.5 * style.flash);
    const double rim = std::clamp(0.15 * radius, 1.0, 5.0);
    const auto circle = [&](double share, Colour fill) {
        const Box part = box_around(bumper.from, bumper.box.size() * share);
        if (style.look == Look::arcade) return draw_blocky_disc(canvas, part, fill);
        canvas.line(bumper.from, bumper.from, 2 * share * bumper.radius, fill);
    };
    if (style.glows && (kicks || style.flash > 0))
        canvas.shapes.emplace_back(Glow{centre, radius + std::min(1.2 * radius, 40 * view.zoom()),
                                        faded(colour, (kicks ? 0.5 : 0) + 0.5 * style.flash)});
    circle(1, colour);
    if (barrier.hits > 0) {
        draw_brick_grain(canvas, {centre, {0, 1}, 1.4 * radius, 1.4 * radius}, colour, barrier, style);
        if (kicks) canvas.ring(centre, 0.8 * radius, rim / 2, face);
        return draw_brick_marks(canvas, {centre, {1, 0}, 2 * radius, 1.7 * radius}, barrier, style);
    }
    circle(1 - rim / radius, face);
    circle(0.3, colour);
    if (kicks) draw_kick_rays(canvas, bumper, style.flash);
}

/// A disc, a triangle, a square or a cross. `reach` is half its width.
void draw_portal_mark(Canvas& canvas, std::size_t pair, Vec2 at, double reach, Colour colour) {
    const auto corner = [&](double x, double y) { return at + Vec2{x, y} * reach; };
    switch (pair % 4) {
        case 0: canvas.disc(at, reach, colour); break;
        case 1: canvas.triangle(corner(0, -1.2), corner(-1.2, 1), corner(1.2, 1), colour); break;
        case 2: canvas.rect(grown({at, at}, 0.9 * reach), colour); break;
        default:
            for (const double side : {-0.8, 0.8})
                canvas.line(corner(-0.8, side), corner(0.8, -side), 0.6 * reach, colour);
    }
}

/// A dark slot with a bright rim. Its mark tells its twin without the help of colour.
void draw_portal(Canvas& canvas, const CourtView& view, const PlacedPiece& portal,
                 const BarrierStyle& style) {
    const Box box = box_around(portal.box.centre(),
                               {std::max(portal.box.size().x, 4.0), std::max(portal.box.size().y, 4.0)});
    const Slab slab = slab_of(box);
    const double corner = style.look == Look::arcade ? 0 : std::min(slab.breadth / 2, 12.0);
    const double rim = std::clamp(slab.breadth / 6, 1.0, 3.5);
    if (style.glows)
        canvas.shapes.emplace_back(Glow{slab.centre, std::min(0.75 * slab.length, 120 * view.zoom()),
                                        faded(portal.colour, 0.35 + 0.4 * style.flash)});
    canvas.rect(box, portal.colour, corner);
    canvas.rect(grown(box, -rim), mix(canvas.palette.background, portal.colour, 0.5 * style.flash),
                std::max(corner - rim, 0.0));

    const int marks = 1 + static_cast<int>(style.pair / 4 % 3);
    const double reach = std::min({0.21 * slab.breadth, slab.length / (4 * marks), 9.0});
    for (int mark = 0; mark < marks; ++mark)
        draw_portal_mark(canvas, style.pair, slab.at(3.2 * reach * (mark - (marks - 1) / 2.0)), reach,
                         portal.colour);
}

}  // namespace

Colour piece_colour(const Palette& palette, const Barrier& piece, const BarrierStyle& style) {
    if (piece.hits > 0) return brick_colour(palette, piece, style);
    if (style.look == Look::arcade) return board_grey;
    if (style.colour) return *style.colour;
    if (piece.surface == Surface::portal) return portal_colours.at(style.pair % portal_colours.size());
    return shape_of(piece).kick > 0 ? kicker_colour : ramp_colour;
}

void draw_track(Canvas& canvas, const CourtView& view, const Barrier& barrier, const BarrierStyle& style) {
    if (!is_mover(barrier)) return;
    const Piece shape = shape_of(barrier);
    const Vec2 start = (shape.from + shape.to) / 2;
    const std::array ends{view.point(start), view.point(start + shape.travel)};
    const Colour colour = mix(canvas.palette.background, piece_colour(canvas.palette, barrier, style),
                              style.glows ? 0.3 : 0.55);
    canvas.line(ends[0], ends[1], std::max(2 * view.zoom(), 1.0), colour);
    for (const Vec2 end : ends) canvas.disc(end, 4 * view.zoom(), colour);
}

void draw_barrier(Canvas& canvas, const CourtView& view, const Barrier& barrier, const BarrierStyle& style) {
    const PlacedPiece piece = place_piece(canvas.palette, view, barrier, style);
    if (barrier.surface == Surface::ramp) return draw_ramp(canvas, view, piece, barrier, style);
    if (barrier.surface == Surface::bumper) return draw_bumper(canvas, view, piece, barrier, style);
    if (barrier.surface == Surface::portal) return draw_portal(canvas, view, piece, style);
    if (barrier.hits > 0) return draw_brick(canvas, view, barrier, style);
    if (!barrier.piece) return draw_block(canvas, view, barrier.box, style);
    canvas.rect(piece.box, piece.colour, style.look == Look::arcade ? 0 : 3);
}

}  // namespace pong
