#include "ui/features/rivals/sketch.hpp"

namespace pong {
namespace {

constexpr Colour crest_red{0xE8, 0x4F, 0x5F};

/// Worn backwards.
void draw_cap(const Sketch& sketch) {
    const Colour peak = mix(crest_red, Colour{}, 0.25);
    sketch.rect({-0.5, -0.16}, {0.5, crest_height}, 0.36, crest_red);
    sketch.rect({-0.5, -0.16}, {0.5, 0.2}, 0.02, crest_red);
    sketch.rect({-0.5, -0.17}, {0.5 + crest_overhang, 0.01}, 0.07, peak);
    sketch.triangle({-0.26, 0.12}, {0.14, 0.12}, {-0.06, 0.41}, {0xF6, 0xE7, 0xC8});  // a tent for a badge
}

void draw_crown(const Sketch& sketch) {
    constexpr Colour gold{0xFF, 0xD1, 0x66};
    sketch.triangle({-0.5, 0.08}, {-0.14, 0.08}, {-0.5, crest_height}, gold);
    sketch.triangle({-0.28, 0.08}, {0.28, 0.08}, {0, crest_height}, gold);
    sketch.triangle({0.5, 0.08}, {0.14, 0.08}, {0.5, crest_height}, gold);
    sketch.rect({-0.5, -0.16}, {0.5, 0.14}, 0.01, gold);
    sketch.disc({0, 0.04}, 0.08, crest_red);
}

void draw_ears(const Sketch& sketch, Colour body) {
    sketch.rect({-0.5, -0.17}, {0.5, 0}, 0.01, body);
    for (const double side : {-1.0, 1.0}) {
        sketch.triangle({0.5 * side, -0.06}, {0.02 * side, -0.03}, {0.48 * side, crest_height}, body);
        sketch.triangle({0.42 * side, -0.02}, {0.18 * side, 0.02}, {0.42 * side, 0.32},
                        mix(body, {0x70, 0x18, 0x48}, 0.55));
    }
}

void draw_horns(const Sketch& sketch) {
    constexpr Colour bone{0xF3, 0xE3, 0xC0};
    for (const double side : {-1.0, 1.0}) {
        sketch.taper({0.22 * side, -0.02}, {0.39 * side, 0.18}, 0.28, 0.21, bone);
        sketch.taper({0.39 * side, 0.18}, {0.42 * side, 0.34}, 0.21, 0.14, bone);
        sketch.taper({0.42 * side, 0.34}, {0.33 * side, crest_height - 0.02}, 0.14, 0.03, bone);
    }
    sketch.rect({-0.5, -0.17}, {0.5, 0.02}, 0.05, {0x6B, 0x70, 0x88});
    for (const double x : {-0.3, 0.0, 0.3}) sketch.disc({x, -0.075}, 0.04, bone);
}

void draw_aerial(const Sketch& sketch) {
    constexpr Colour steel{0xC5, 0xCE, 0xE4};
    constexpr double knob = 0.11;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 tip{(0.5 - knob) * side, crest_height - knob};
        sketch.line({{0, 0}, tip}, 0.07, steel);
        sketch.disc(tip, knob, crest_red);
    }
    sketch.rect({-0.24, -0.08}, {0.24, 0.14}, 0.1, steel);
}

}  // namespace

void draw_crest(const Sketch& sketch, Crest crest, Colour body) {
    switch (crest) {
        case Crest::cap: return draw_cap(sketch);
        case Crest::crown: return draw_crown(sketch);
        case Crest::ears: return draw_ears(sketch, body);
        case Crest::horns: return draw_horns(sketch);
        case Crest::aerial: return draw_aerial(sketch);
    }
}

}  // namespace pong
