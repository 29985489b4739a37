#include "ui/features/bricks/material.hpp"

namespace pong {
namespace {

constexpr Colour leaf_colour{0x78, 0xC8, 0x58};

constexpr EnumArray<Place, Material, 5> materials{{
    Material{.colour = {0xDC, 0x78, 0x54},
             .tough = {0x94, 0xA0, 0xC4},
             .crack = {0x30, 0x14, 0x14},
             .kink = 1,
             .fall = 110,
             .cracking = {Cue::knock, 5},
             .breaking = {Cue::brick, -3},
             .debris = {Cue::ramp, 7}},
    Material{.colour = {0xF4, 0x50, 0x50},
             .tough = {0xFF, 0xC4, 0x40},
             .crack = {0x48, 0x20, 0x14},
             .kink = 0.5,
             .fall = 70,
             .cracking = {Cue::racket, -7},
             .breaking = {Cue::bumper, -5},
             .debris = {Cue::net, 5}},
    Material{.colour = {0x84, 0xC0, 0xD4},
             .tough = {0x60, 0x9C, 0xE0},
             .crack = {0xD8, 0xF0, 0xF8},
             .kink = 1.5,
             .fall = 50,
             .cracking = {Cue::table, 2},
             .breaking = {Cue::brick, 9},
             .debris = {Cue::ramp, 19}},
    Material{.colour = {0x9C, 0xA0, 0xAC},
             .tough = {0xC8, 0x9C, 0x60},
             .crack = {0xFF, 0x88, 0x28},
             .kink = 0.7,
             .fall = 30,
             .cracking = {Cue::kick, -7},
             .breaking = {Cue::kick, -17},
             .debris = {Cue::mover, -7}},
    Material{.colour = {0xA4, 0x84, 0xF4},
             .tough = {0x48, 0xD0, 0xC8},
             .crack = {0xE8, 0xDC, 0xFF},
             .kink = 0,
             .fall = 0,
             .cracking = {Cue::kick, 5},
             .breaking = {Cue::kick, 12},
             .debris = {Cue::ramp, 24}},
}};

Colour lit(Colour colour, double share) {
    return mix(colour, {255, 255, 255, colour.alpha}, share);
}

Colour shaded(Colour colour, double share) {
    return mix(colour, {0, 0, 0, colour.alpha}, share);
}

/// The slab cut into parts that are each about as long as it is broad, but never a great many.
std::vector<Slab> parts_of(const Slab& slab) {
    const int count = static_cast<int>(std::clamp(slab.length / slab.breadth + 0.4, 1.0, 12.0));
    const double pitch = slab.length / count;
    std::vector<Slab> parts;
    parts.reserve(static_cast<std::size_t>(count));
    for (int part = 0; part < count; ++part)
        parts.push_back({slab.at((part - (count - 1) / 2.0) * pitch), slab.along, pitch, slab.breadth});
    return parts;
}

/// A line between two points that are given as shares of the slab's length and breadth, from its middle.
void score_line(Canvas& canvas, const Slab& slab, Vec2 from, Vec2 to, Colour colour) {
    canvas.line(slab.at(from.x * slab.length, from.y * slab.breadth),
                slab.at(to.x * slab.length, to.y * slab.breadth), std::clamp(slab.breadth / 12, 0.8, 2.5),
                colour);
}

/// Each tile's round lip laps over the next.
void draw_tiles(Canvas& canvas, const Slab& slab, Colour colour) {
    constexpr std::array lip{Vec2{0.08, -0.42}, Vec2{0.32, -0.28}, Vec2{0.42, 0}, Vec2{0.32, 0.28},
                             Vec2{0.08, 0.42}};
    for (const Slab& tile : parts_of(slab)) {
        score_line(canvas, tile, {-0.36, -0.18}, {0.1, -0.18}, lit(colour, 0.25));
        for (std::size_t i = 1; i < lip.size(); ++i)
            score_line(canvas, tile, lip.at(i - 1), lip.at(i), shaded(colour, 0.32));
    }
}

void draw_fruit(Canvas& canvas, const Slab& slab, Colour colour) {
    for (const Slab& part : parts_of(slab)) {
        const double radius = 0.41 * std::min(part.length, part.breadth);
        const auto at = [&](double x, double y) { return part.centre + Vec2{x, y} * radius; };
        canvas.line(part.centre, part.centre, 2.25 * radius, shaded(colour, 0.55));
        canvas.line(part.centre, part.centre, 2 * radius, colour);
        canvas.line(at(-0.55, -0.15), at(-0.35, -0.45), 0.24 * radius, lit(colour, 0.45));
        canvas.line(at(0.1, -0.72), at(0.5, -0.85), 0.36 * radius, leaf_colour);
    }
}

void draw_ice(Canvas& canvas, const Slab& slab, Colour colour) {
    score_line(canvas, slab, {-0.4, -0.28}, {-0.02, -0.28}, lit(colour, 0.55));
    score_line(canvas, slab, {0.06, -0.28}, {0.1, -0.28}, lit(colour, 0.55));
    const Vec2 corner{slab.length / 2 - 1.5, slab.breadth / 2 - 1.5};
    canvas.triangle(slab.at(corner.x, corner.y), slab.at(-0.6 * corner.x, corner.y),
                    slab.at(corner.x, -corner.y), shaded(colour, 0.13));
}

/// A plate with bevelled sides and a rivet in each corner.
void draw_iron(Canvas& canvas, const Slab& slab, Colour colour) {
    const double inset = std::min(0.27 * slab.breadth, 9.0);
    for (const double side : {-1.0, 1.0}) {
        score_line(canvas, slab, {-0.42, 0.42 * side}, {0.42, 0.42 * side},
                   side < 0 ? lit(colour, 0.35) : shaded(colour, 0.35));
        for (const double end : {-1.0, 1.0}) {
            const Vec2 rivet = slab.at(end * (slab.length / 2 - inset), side * (slab.breadth / 2 - inset));
            canvas.line(rivet, rivet, 0.7 * inset, shaded(colour, 0.3));
            canvas.line(rivet, rivet, 0.4 * inset, lit(colour, 0.4));  // or it would pass for a pip
        }
    }
}

void draw_facets(Canvas& canvas, const Slab& slab, Colour colour) {
    const Vec2 corner{slab.length / 2 - 1, slab.breadth / 2 - 1};
    for (const double way : {-1.0, 1.0}) {
        const Vec2 ridge = slab.at(way * std::max(corner.x - corner.y, 0.0));
        const Colour end = way < 0 ? lit(colour, 0.45) : shaded(colour, 0.35);
        const Colour side = way < 0 ? lit(colour, 0.22) : shaded(colour, 0.18);
        canvas.triangle(slab.at(-corner.x, way * corner.y), slab.at(corner.x, way * corner.y), ridge, side);
        canvas.triangle(slab.at(way * corner.x, -corner.y), slab.at(way * corner.x, corner.y), ridge, end);
    }
}

}  // namespace

const Material& material_of(Place place) {
    return materials[place];
}

void draw_grain(Canvas& canvas, Place place, const Slab& slab, Colour colour) {
    if (std::min(slab.breadth, slab.length) < least_grained_breadth) return;
    switch (place) {
        case Place::rooftops: return draw_tiles(canvas, slab, colour);
        case Place::orchard: return draw_fruit(canvas, slab, colour);
        case Place::glacier: return draw_ice(canvas, slab, colour);
        case Place::forge: return draw_iron(canvas, slab, colour);
        case Place::orbit: return draw_facets(canvas, slab, colour);
    }
}

/// Tiles tumble, fruit splashes, ice splinters, iron throws sparks, and crystal drifts and glints.
void draw_shard(Canvas& canvas, Place place, const Shard& shard) {
    const Material& material = material_of(place);
    const Vec2 at = shard.at + Vec2{0, material.fall * (1 - shard.life) * (1 - shard.life)};
    const auto chip = [&](double turns, double slimness, Colour colour) {
        const Vec2 turn = direction(360 * turns * shard.life * shard.heading.x);
        const Vec2 tip =
            (shard.heading * turn.x + Vec2{-shard.heading.y, shard.heading.x} * turn.y) * shard.size;
        const Vec2 wing = Vec2{-tip.y, tip.x} / slimness;
        canvas.triangle(at + tip * slimness, at - tip + wing, at - tip - wing, colour);
    };
    switch (place) {
        case Place::rooftops: return chip(1, 0.9, shard.colour);
        case Place::orchard:
            return canvas.line(at, at - shard.heading * (shard.size * shard.life), 1.2 * shard.size,
                               shard.colour);
        case Place::glacier: return chip(0, 2.4, lit(shard.colour, 0.4));
        case Place::forge:
            return canvas.line(at, at - shard.heading * (4 * shard.size), 0.45 * shard.size,
                               faded(lit(material.crack, 0.5 * shard.life), shard.colour.alpha / 255.0));
        case Place::orbit: return chip(0.4, 1.5, lit(shard.colour, 0.3 + 0.3 * shard.heading.y));
    }
}

}  // namespace pong
