#include "paint/change_finder.hpp"
#include "paint/painted.hpp"
#include "sdl/glyphs.hpp"
#include "testing.hpp"

namespace pong {
namespace {

constexpr PixelArea window{0, 0, 128, 96};
constexpr Colour white{255, 255, 255};

/// Shapes on black, in a small window.
struct Sheet : Canvas {
    explicit Sheet(std::vector<Shape> drawn = {}) {
        font = &glyphs;
        palette.background = {};
        shapes = std::move(drawn);
    }

    /// How many pixels' worth of white there is in a part of the window.
    double ink(const PixelArea& part = window, double scale = 1) const {
        double sum = 0;
        for (const std::uint32_t pixel : painted(*this, scale, part)) sum += (pixel & 0xFFU) / 255.0;
        return sum;
    }

    Glyphs glyphs;
};

double ink_of(const Shape& shape, double scale = 1) {
    return Sheet({shape}).ink(window, scale);
}

TEST_CASE("Shapes cover their true area, to a fraction of a pixel along the edge") {
    constexpr double pi = std::numbers::pi;
    CHECK(ink_of(Rect{box_around({40.3, 40.7}, {20, 20}), white, 10}) == near(100 * pi, 1.5));
    CHECK(ink_of(Rect{box_around({30.3, 20.7}, {20, 20}), white, 10}, 2) == near(400 * pi, 3));
    CHECK(ink_of(Rect{box_around({60.5, 40.25}, {50, 20}), white, 4}) == near(1000 - (4 - pi) * 16, 2));
    CHECK(ink_of(Stroke{{{10, 10}, 4, white}, {{70, 90}, 4, white}}) == near(400 + 4 * pi, 3));
    CHECK(ink_of(Triangle{{{{10, 10}, {70, 20}, {10, 50}}}, white}) == near(1200, 5));
}

TEST_CASE("A ribbon covers its width times its depth, and a third of that if it fades") {
    const std::vector<Vec2> edge{{10, 40}, {40, 55}, {70, 35}};
    for (const double depth : {30.0, -30.0}) {
        CHECK(ink_of(Ribbon{edge, depth, white}) == near(1800, 5));
        CHECK(ink_of(Ribbon{edge, depth, white, true}) == near(600, 10));
    }
}

TEST_CASE("See-through strokes that are joined look like one") {
    const auto end = [](double x) { return Stroke::End{{x, 20 + x / 3}, 12, faded(white, 0.5)}; };
    const auto one = painted(Sheet({Stroke{end(20), end(80)}}), 1, window);
    const auto two = painted(Sheet({Stroke{end(20), end(50)}, Stroke{end(50), end(80), 12}}), 1, window);
    CHECK(std::ranges::equal(one, two, [](std::uint32_t a, std::uint32_t b) {
        return std::abs(static_cast<int>(a & 0xFFU) - static_cast<int>(b & 0xFFU)) <= 2;
    }));
}

TEST_CASE("A still is drawn once, wherever it moves, and is let go when another takes its place") {
    static int drawings = 0;
    drawings = 0;
    const auto draw = [](Canvas& canvas) {
        ++drawings;
        canvas.rect(canvas.whole(), white);
    };
    Painter painter;
    const auto show = [&](Vec2 centre, Vec2 size) {
        const Sheet sheet({Still{box_around(centre, size), draw}});
        painter.begin(sheet, 1, window);
        painter.paint_within(sheet.shapes[0], window);
        return drawings;
    };
    CHECK(show({50, 50}, {40.5, 20.5}) == 1);
    CHECK(show({60.25, 30.75}, {40.5, 20.5}) == 1);
    CHECK(show({50, 50}, {30, 20}) == 2);
    CHECK(show({50, 50}, {40.5, 20.5}) == 3);
    CHECK(ink_of(Still{box_around({60, 40}, {50, 20}), draw, 4}) ==
          near(1000 - (4 - std::numbers::pi) * 16, 2));
    CHECK(ink_of(Still{box_around({0, 0}, {50, 20}), draw}, 2) == 1000);
}

TEST_CASE("A shape that is partly or far off the window paints only what is on it") {
    CHECK(ink_of(Rect{box_around({0, 0}, {20, 20}), white, 10}) == near(25 * std::numbers::pi, 1));
    CHECK(ink_of(Stroke{{{-1e12, 5}, 4, white}, {{-1e11, 1e12}, 4, white}}) == 0);
}

TEST_CASE("A gradient runs evenly from its top to its foot, within its corners") {
    const Box box{{10, 8}, {110, 88}};
    const Sheet sheet({Gradient{{box, white}, {}}});
    for (const int y : {8, 28, 48, 87})
        CHECK(sheet.ink({60, y, 61, y + 1}) == near((88 - y - 0.5) / 80, 0.01));
    CHECK(sheet.ink() == near(8000 / 2.0, 20));
    CHECK(ink_of(Gradient{{box, white, 20}, white}) == near(8000 - (4 - std::numbers::pi) * 400, 4));
}

TEST_CASE("An outline is a rounded box less the one inside it") {
    const auto area = [](Vec2 size, double corner) {
        return size.x * size.y - (4 - std::numbers::pi) * corner * corner;
    };
    const double scale = GENERATE(1.0, 1.5);
    const double width = GENERATE(2.0, 5.0);
    const Sheet sheet({Outline{{box_around({40.3, 30.6}, {60, 40}), white, 10}, width}});
    const double line = area({60, 40}, 10) - area({60 - 2 * width, 40 - 2 * width}, 10 - width);
    CHECK(sheet.ink(window, scale) == near(line * scale * scale, 4));
    CHECK(sheet.ink({30, 30, 60, 40}, scale) == 0);
}

TEST_CASE("A clip cuts the shapes after it, until the next") {
    const Rect everything{{{}, {128, 96}}, white};
    const Clip corner{{{10, 10}, {30, 40}}};
    CHECK(Sheet({corner, everything}).ink() == 20 * 30);
    CHECK(Sheet({corner, everything}).ink(window, 2) == 40 * 60);
    CHECK(Sheet({everything, corner}).ink() == 128 * 96);
    CHECK(Sheet({corner, Clip{everything.box}, everything}).ink() == 128 * 96);
    CHECK(Sheet({corner, Text{"Hidden", {40, 60}, 20, 70, white}}).ink() == 0);
}

TEST_CASE("Text is drawn at its size, and a space draws nothing") {
    const Text letter{"H", {4, 20}, 20, 15, white};
    CHECK(ink_of(letter, 2) / ink_of(letter) == near(4, 0.3));
    CHECK(ink_of(Text{" ", {4, 20}, 20, 15, white}) == 0);
}

TEST_CASE("Text is proportional but for the fixed face, and its width grows with its size") {
    const Sheet sheet;
    CHECK(sheet.width_of("iii", {20}) < sheet.width_of("WWW", {20}) / 2);
    CHECK(sheet.width_of("Wi", {40}) == near(2 * (sheet.width_of("W", {20}) + sheet.width_of("i", {20}))));
    const TextStyle fixed{.size = 20, .face = Face::fixed};
    CHECK(sheet.width_of("iii", fixed) == sheet.width_of("WWW", fixed));
}

TEST_CASE("Text is painted where it was measured to be, however it is aligned") {
    const Face face = GENERATE(Face::regular, Face::bold, Face::fixed);
    const auto [align, share_before] =
        GENERATE(table<Align, double>({{Align::left, 0}, {Align::centre, 0.5}, {Align::right, 1}}));
    const TextStyle style{16, white, align, face};
    Sheet sheet;
    sheet.text("HiΩéH", {64, 48}, style);
    const double width = sheet.width_of("HiΩéH", style);
    const int left = static_cast<int>(64 - share_before * width);
    const int right = left + static_cast<int>(width) + 2;
    CHECK(sheet.ink({left, 38, right, 58}) == near(sheet.ink(), 0.01));
    CHECK(sheet.ink({left, 0, left + 4, 96}) > 5);
    CHECK(sheet.ink({right - 6, 0, right, 96}) > 5);
}

TEST_CASE("An accent that is typed after its letter is drawn as the joined letter is") {
    Sheet joined;
    Sheet apart;
    joined.text("Jos\u00E9", {10, 40}, {20, white});
    apart.text("Jose\u0301", {10, 40}, {20, white});
    CHECK((painted(joined, 1, window) == painted(apart, 1, window)));
    CHECK(joined.width_of("Jos\u00E9", {20}) == apart.width_of("Jose\u0301", {20}));
}

TEST_CASE("Only where the picture changed is painted again") {
    ChangeFinder damage;
    const auto changes_with_ball_at = [&](Vec2 centre) {
        Canvas canvas;
        canvas.disc(centre, 4, white);
        std::vector<PixelArea> areas;
        find_areas(canvas, 1, window, areas);
        return damage.find(canvas, areas, window);
    };
    CHECK(changes_with_ball_at({16, 16}).size() == 3);  // at first, every row of tiles
    CHECK(changes_with_ball_at({16, 16}).empty());
    const std::vector<PixelArea> moved = changes_with_ball_at({112, 80});
    REQUIRE(moved.size() == 2);
    CHECK((moved[0].left == 0 && moved[0].right == 32 && moved[1].left == 96 && moved[1].top == 64));
}

TEST_CASE("A disc has its true area at any size, opacity and place within a pixel") {
    const double radius = GENERATE(2.0, 7.3, 30.0);
    const Vec2 centre = Vec2{50, 45} + Vec2{1, 0.7} * GENERATE(0.0, 0.3, 0.99);
    const Box box = grown({centre, centre}, radius);
    const double area = std::numbers::pi * radius * radius;
    CHECK(ink_of(Rect{box, white, radius}) == near(area, 1.5));
    CHECK(ink_of(Rect{box, faded(white, 0.5), radius}) == near(area / 2, 1 + area / 100));
}

TEST_CASE("Hundreds of changes are gathered into a few areas, which miss none and keep far things apart") {
    std::vector<PixelArea> changes;
    for (int top = 0; top < 3200; top += 32) {
        for (const int left : {0, 900, 1800}) changes.push_back({left, top, left + 32, top + 32});
    }
    const std::vector<PixelArea> areas = gathered(changes, 4);
    CHECK(areas.size() == 4);
    for (const PixelArea& area : areas) CHECK(area.width() == 32);
    CHECK(std::ranges::all_of(changes, [&](const PixelArea& change) {
        return std::ranges::any_of(areas, [&](const PixelArea& area) {
            const PixelArea shared = intersection(area, change);
            return shared.width() == 32 && shared.height() == 32;
        });
    }));
}

}  // namespace
}  // namespace pong
