#include "ui/features/places/landscape.hpp"

namespace pong::landscape {
namespace {

constexpr Colour starlight{0xD0, 0xD8, 0xFF, 100};

/// Calls `draw` from one edge to the other. It is given its x, and says how far on the next one is.
void along(const Easel& easel, const std::function<double(double x)>& draw) {
    double x = -easel.side;
    while (x < easel.side + 10) x += draw(x);
}

void draw_clouds(Easel& easel, double low, double high, Colour colour) {
    along(easel, [&](double x) {
        const Vec2 middle{x + 12, easel.any(low, high)};
        const double reach = easel.any(7, 15);
        easel.line(middle - Vec2{reach, 0}, middle + Vec2{reach, 0}, 1.8, colour);
        easel.line(middle + Vec2{0, 1.8}, middle + Vec2{1.3 * reach, 1.8}, 1.8, colour);
        return easel.any(30, 48);
    });
}

void draw_towers(Easel& easel, double tallest, Colour wall, Colour lamp) {
    along(easel, [&](double x) {
        const Vec2 size{easel.any(6, 11), easel.any(0.55, 1) * tallest};
        easel.block({x, 0}, size, wall);
        easel.block({x, 0}, {size.x / 2, size.y + easel.any(0, 3)}, wall);
        if (size.y > 0.9 * tallest) easel.line({x, size.y}, {x, size.y + 7}, 0.3, wall);
        for (int storey = 1; storey < 9; ++storey) {
            for (const double bay : {-0.27, 0.0, 0.27}) {
                if (easel.any(0, 1) < 0.25)
                    easel.block({x + bay * size.x, size.y - 2.4 * storey}, {0.7, 1}, lamp);
            }
        }
        return size.x * easel.any(0.8, 1.25);
    });
}

void draw_cat(Easel& easel, Vec2 seat, Colour colour) {
    easel.line(seat + Vec2{0, 0.8}, seat + Vec2{0.2, 1.8}, 2.2, colour);
    easel.disc(seat + Vec2{0.5, 3.4}, 0.95, colour);
    for (const double ear : {-0.4, 1.4})
        easel.triangle(seat + Vec2{ear, 3.4}, seat + Vec2{ear, 4.9}, seat + Vec2{0.5, 3.9}, colour);
    easel.line(seat + Vec2{-1, 0.3}, seat + Vec2{-2.2, 0.9}, 0.45, colour);
    easel.line(seat + Vec2{-2.2, 0.9}, seat + Vec2{-2.3, 2.4}, 0.45, colour);
}

/// Gabled, with the moon on one slope.
void draw_houses(Easel& easel) {
    constexpr Colour wall{0x0A, 0x0E, 0x24};
    int number = 0;
    along(easel, [&](double x) {
        const double half = easel.any(8, 12);
        const Vec2 eaves{x + half, easel.any(7, 12)};
        const Vec2 ridge = eaves + Vec2{0, 0.6 * half};
        const Vec2 chimney = ridge + Vec2{-half / 2, 0.5};
        easel.block({eaves.x, 0}, {2 * half - 1.5, eaves.y + 0.3}, wall);
        easel.block({chimney.x, 0}, {2.2, chimney.y}, wall);
        easel.block(chimney, {3, 0.7}, wall);
        easel.triangle(eaves - Vec2{half, 0}, ridge, eaves + Vec2{half, 0}, wall);
        easel.wisp(ridge, eaves + Vec2{half, 0}, 0.35, {0x4A, 0x58, 0x98});
        easel.glow(eaves, 5, {0xE0, 0x98, 0x48, 40});
        for (const double pane : {-0.65, 0.65})
            easel.block(eaves + Vec2{pane, -1.2}, {1, 2.4}, {0x52, 0x3A, 0x2C});
        if (++number == 3) {
            draw_cat(easel, chimney + Vec2{0, 0.6}, wall);
        } else if (number % 2 == 0) {
            easel.line(ridge, ridge + Vec2{0, 6}, 0.25, wall);
            for (const double rung : {3.5, 5.0})
                easel.line(ridge + Vec2{-1.8, rung - 0.3}, ridge + Vec2{1.8, rung + 0.3}, 0.22, wall);
        }
        return 2 * half - 1;
    });
}

void draw_tree(Easel& easel, Vec2 root, double height, Colour colour) {
    const Vec2 crown = root + Vec2{0, 0.68 * height};
    easel.line(root - Vec2{0, 1}, crown, 0.08 * height, colour);
    easel.disc(crown + Vec2{0, 0.1 * height}, 0.26 * height, colour);
    for (const double way : {-1.0, 1.0})
        easel.disc(crown + Vec2{0.2 * way, -0.06} * height, 0.2 * height, colour);
    for (int fruit = 0; fruit < 5; ++fruit) {
        const Vec2 way = direction(72.0 * fruit + easel.any(0, 40));
        easel.disc(crown + way * (height * easel.any(0.1, 0.24)), 0.024 * height,
                   mix(colour, {0xE0, 0x58, 0x58}, 0.3));
    }
}

void draw_aurora(Easel& easel, double height, double phase, Colour colour) {
    const auto hem = [=](double x) { return height + 6 * wave(x, 130, phase) + 2 * wave(x, 41, 2 * phase); };
    easel.haze(easel.contour(hem), -28, colour);
    easel.haze(easel.contour(hem), 5, colour);
    along(easel, [&](double x) {
        const Vec2 foot{x, hem(x) + 1};
        const Vec2 ray = Vec2{0.12, 1} * easel.any(8, 24);
        easel.wisp(foot, foot + ray, 1.6, faded(colour, 0.1 + 0.08 * wave(x, 57, phase)));
        return easel.any(0.5, 1.8);
    });
}

/// Each peak has a face in the light, and snow.
void draw_peaks(Easel& easel, double tallest, Colour rock, Colour lit) {
    along(easel, [&](double x) {
        const Vec2 peak{x, easel.any(0.65, 1) * tallest};
        const Vec2 left{x - 1.15 * peak.y, 0};
        const Vec2 right{x + 1.15 * peak.y, 0};
        const Vec2 spur{x + easel.any(-0.1, 0.35) * peak.y, 0};
        const auto below_peak = [&](Vec2 foot, double share) { return peak + (foot - peak) * share; };
        easel.triangle(left, peak, right, rock);
        easel.triangle(left, peak, spur, lit);
        easel.triangle(peak, below_peak(left, 0.2), below_peak((left + spur) / 2, 0.14),
                       {0xB0, 0xE0, 0xF0, 30});
        easel.triangle(peak, below_peak((left + spur) / 2, 0.14), below_peak(spur, 0.27),
                       {0xB0, 0xE0, 0xF0, 30});
        easel.triangle(peak, below_peak(spur, 0.27), below_peak(right, 0.16), {0xB0, 0xE0, 0xF0, 14});
        return tallest * easel.any(0.6, 1);
    });
}

void draw_cog(Easel& easel, Vec2 axle, double radius, Colour colour) {
    constexpr int teeth = 12;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const Vec2 way = direction(360.0 * tooth / teeth) * radius;
        const Vec2 next = direction(360.0 * (tooth + 1) / teeth) * radius;
        easel.line(axle + way * 0.78, axle + next * 0.78, 0.24 * radius, colour);
        easel.line(axle + way * (tooth % 2 == 0 ? 0 : 0.8), axle + way * 0.8, 0.12 * radius, colour);
        easel.line(axle + way * 0.85, axle + way, 0.2 * radius, colour);
    }
    easel.disc(axle, 0.22 * radius, colour);
}

/// Sheds with saw-toothed roofs, each with a chimney and a furnace.
void draw_works(Easel& easel, Colour wall, Colour fire) {
    along(easel, [&](double x) {
        const double eaves = easel.any(8, 13);
        const Vec2 stack{x + 17, easel.any(22, 33)};
        for (int puff = 1; puff < 8; ++puff)
            easel.glow(stack + Vec2{0.28 * puff * puff, 2.6 * puff}, 2.5 + 1.3 * puff,
                       {0x70, 0x40, 0x38, 46});
        easel.block({stack.x, 0}, {2.6, stack.y}, wall);
        easel.block(stack - Vec2{0, 1.6}, {3.6, 0.9}, wall);
        easel.block({x + 9, 0}, {21, eaves + 0.2}, wall);
        for (const double bay : {-1.5, 4.5, 10.5}) {
            const Vec2 corner{x + bay, eaves};
            easel.triangle(corner, corner + Vec2{0, 3.5}, corner + Vec2{6, 0}, wall);
            easel.glow(corner + Vec2{4, -4}, 5, faded(fire, 0.2));
            easel.block(corner + Vec2{4, -4.5}, {2.6, 1.1}, faded(fire, 0.27));
        }
        return easel.any(30, 46);
    });
}

void draw_ringed_planet(Easel& easel, Vec2 centre, double radius) {
    constexpr Colour dust{0x2A, 0x22, 0x4C};
    const auto half_ring = [&](double start) {
        const auto at = [&](int step) {
            const Vec2 way = direction(start + 7.5 * step);
            return centre + (Vec2{1.9, 0.6} * way.x + Vec2{-0.12, 0.4} * way.y) * radius;
        };
        for (int step = 0; step < 24; ++step) easel.line(at(step), at(step + 1), 0.11 * radius, dust);
    };
    half_ring(0);
    easel.disc(centre, radius, {0x1C, 0x16, 0x3E});
    easel.glow(centre + Vec2{-0.2, 0.2} * radius, 0.8 * radius, {0x70, 0x50, 0xA0, 70});
    half_ring(180);
}

void draw_station(Easel& easel, Vec2 hub) {
    constexpr Colour hull{0x1A, 0x1C, 0x40};
    const Vec2 boom = direction(-18);
    const Vec2 mast = direction(72);
    easel.line(hub - boom * 8, hub + boom * 8, 0.35, hull);
    easel.line(hub - mast * 2, hub + mast * 2, 1.7, hull);
    for (const double panel : {-7.5, -6.0, -4.5, 4.5, 6.0, 7.5})
        easel.line(hub + boom * panel - mast * 3, hub + boom * panel + mast * 3, 1.1, {0x14, 0x1E, 0x46});
}

}  // namespace

void draw_rooftops(Canvas& canvas) {
    Easel easel(canvas);
    easel.sky({0x09, 0x0D, 0x24}, {0x15, 0x20, 0x4C}, {0x3A, 0x38, 0x6C});
    easel.specks(60, 45, easel.top, starlight);
    const Vec2 moon{easel.across(0.3), 39};
    easel.glow(moon, 44, {0x78, 0x90, 0xE0, 70});
    easel.disc(moon, 13, {0x48, 0x56, 0x90});
    for (const Vec2 crater : {Vec2{-4.5, 6}, Vec2{5.5, 3}, Vec2{-0.5, -2}})
        easel.disc(moon + crater, 2 + crater.y / 7, {0x40, 0x4C, 0x84});
    draw_clouds(easel, 46, 66, {0x40, 0x4C, 0x8C, 56});
    draw_towers(easel, 42, {0x22, 0x27, 0x56}, {0x3C, 0x3E, 0x6C});
    draw_towers(easel, 29, {0x16, 0x1B, 0x42}, {0x54, 0x44, 0x48});
    draw_houses(easel);
}

void draw_orchard(Canvas& canvas) {
    Easel easel(canvas);
    easel.sky({0x19, 0x11, 0x34}, {0x3E, 0x1D, 0x4C}, {0x74, 0x2E, 0x52});
    easel.specks(40, 62, easel.top, starlight);
    const Vec2 sun{easel.across(0.68), 28};
    easel.glow(sun, 52, {0xE8, 0x78, 0x50, 120});
    easel.disc(sun, 13, {0xB4, 0x52, 0x5E});
    draw_clouds(easel, 34, 56, {0xC8, 0x60, 0x70, 30});
    for (const Vec2 bird : {Vec2{-22, 21}, Vec2{-17, 24}, Vec2{-14, 19.5}}) {
        for (const double wing : {-1.2, 1.2})
            easel.line(sun + bird, sun + bird + Vec2{wing, 0.6}, 0.25, {0x2A, 0x14, 0x38});
    }
    const auto hill = [&](double height, double phase, Colour colour, double tree) {
        const auto ground = [=](double x) {
            return height + 3 * wave(x, 120, phase) + wave(x, 53, 3 * phase);
        };
        along(easel, [&](double x) {
            if (std::abs(x - sun.x) > tree)
                draw_tree(easel, {x, ground(x)}, tree * easel.any(0.75, 1), colour);
            return tree * easel.any(0.8, 2.6);
        });
        easel.land(easel.contour(ground), colour, {0xD0, 0x60, 0x68, 10});
    };
    hill(23, 170, {0x48, 0x21, 0x4C}, 6);
    hill(15, 60, {0x31, 0x18, 0x3E}, 15);
    easel.land(easel.contour([](double x) { return 6 + 2.5 * wave(x, 150, 200); }), {0x1D, 0x10, 0x2C},
               {0xD0, 0x60, 0x68, 10});
    easel.specks(90, 3, 20, {0xFF, 0xD0, 0x70, 110});  // fireflies
}

void draw_glacier(Canvas& canvas) {
    Easel easel(canvas);
    easel.sky({0x05, 0x11, 0x1E}, {0x0A, 0x24, 0x34}, {0x16, 0x44, 0x56});
    easel.specks(70, 35, easel.top, starlight);
    draw_aurora(easel, 0.74 * easel.top, 200, {0x80, 0x58, 0xE0, 24});
    draw_aurora(easel, 0.6 * easel.top, 40, {0x30, 0xD8, 0x98, 36});
    draw_peaks(easel, 43, {0x0F, 0x30, 0x44}, {0x15, 0x3E, 0x53});
    easel.haze(easel.contour([](double /*x*/) { return 4; }), -30, {0x30, 0x70, 0x88, 130});
    draw_peaks(easel, 24, {0x0A, 0x22, 0x33}, {0x0E, 0x2E, 0x41});
    const auto snow = [](double x) { return 6 + 1.5 * wave(x, 90) + 0.6 * wave(x, 37); };
    along(easel, [&](double x) {
        const double size = easel.any(1.2, 2.3);
        for (const double tier : {0.0, 1.0, 2.0}) {
            const Vec2 foot{x, snow(x) - 0.5 + 1.2 * tier * size};
            const Vec2 bough{(1.2 - 0.25 * tier) * size, 0};
            easel.triangle(foot - bough, foot + bough, foot + Vec2{0, 2.2 * size}, {0x05, 0x16, 0x22});
        }
        return wave(x, 70, 30) > 0 ? easel.any(2.5, 6) : 19;
    });
    easel.land(easel.contour(snow), {0x08, 0x1E, 0x2C}, {0x70, 0xC0, 0xD8, 30});
}

void draw_forge(Canvas& canvas) {
    constexpr Colour fire{0xFF, 0x6A, 0x20};
    Easel easel(canvas);
    easel.sky({0x11, 0x08, 0x0C}, {0x2A, 0x0F, 0x12}, {0x68, 0x24, 0x16});
    const Vec2 crater{easel.across(0.62), 46};
    easel.glow(crater, 46, faded(fire, 0.36));
    const std::vector<Vec2> volcano = easel.contour([&](double x) {
        const double distance = std::abs(x - crater.x);
        if (distance < 6) return crater.y - 1 + distance / 6;
        return 15 + 31 / (1 + (distance - 6) / 22) + 0.5 * wave(distance - 6, 13) - distance / 40;
    });
    easel.land(volcano, {0x2C, 0x10, 0x12}, faded(fire, 0.07));
    for (const double way : {-1.0, 0.2, 0.9}) {
        const Vec2 bend = crater + Vec2{5 * way, -8};
        easel.line(crater + Vec2{3 * way, -1.4}, bend, 0.6, {0x80, 0x30, 0x18});
        easel.wisp(bend, bend + Vec2{13 * way - 2, -16}, 0.6, {0x80, 0x30, 0x18});
    }
    easel.haze(easel.contour([](double /*x*/) { return 0; }), -34, faded(fire, 0.42));
    draw_cog(easel, {easel.across(0.17), 15}, 15, {0x20, 0x0C, 0x0E});
    draw_cog(easel, {easel.across(0.17) + 23.5, 9}, 9.5, {0x20, 0x0C, 0x0E});
    draw_works(easel, {0x12, 0x07, 0x0A}, fire);
    easel.land(easel.contour([](double x) { return 3 + wave(x, 47); }), {0x0E, 0x05, 0x08}, faded(fire, 0.1));
    easel.specks(70, 10, 0.8 * easel.top, faded(fire, 0.55));  // embers
}

void draw_orbit(Canvas& canvas) {
    constexpr Colour air{0x48, 0x90, 0xF0};
    Easel easel(canvas);
    easel.sky({0x05, 0x04, 0x12}, {0x09, 0x08, 0x20}, {0x0E, 0x0E, 0x30});
    for (int cloud = 0; cloud < 7; ++cloud) {
        const double share = cloud / 6.0;
        easel.glow({easel.across(share), (0.42 + 0.45 * share) * easel.top + easel.any(-7, 7)}, 38,
                   mix({0xB0, 0x38, 0xB0, 44}, {0x38, 0x68, 0xE0, 44}, share));
    }
    easel.specks(190, 0, easel.top, starlight);
    draw_ringed_planet(easel, {easel.across(0.24), 0.7 * easel.top}, 7);

    const double reach = std::max(easel.side, 70.0);
    const auto limb = [&](double x) { return 24 - 17 * (x / reach) * (x / reach); };
    const Vec2 dawn{easel.across(0.72), limb(easel.across(0.72))};
    easel.glow(dawn, 34, {0xFF, 0xA8, 0x90, 84});
    easel.haze(easel.contour(limb), -9, faded(air, 0.36));
    easel.land(easel.contour(limb), {0x09, 0x15, 0x38}, faded(air, 0.36));
    for (const double depth : {5.0, 9.0, 14.0, 20.0}) {
        const auto front = [&](double x) {
            return limb(x) - depth + depth / 10 * wave(x, 20 + 2 * depth, 50 * depth);
        };
        easel.haze(easel.contour(front), depth / 2, faded(air, 0.08));
    }
    draw_station(easel, {easel.across(0.8), 48});
}

}  // namespace pong::landscape
