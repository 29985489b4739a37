#include "paint/change_finder.hpp"
#include "sdl/glyphs.hpp"
#include "testing.hpp"

namespace pong {
namespace {

constexpr PixelArea window{0, 0, 128, 96};
constexpr Colour white{255, 255, 255};

/// How many pixels' worth of white a shape puts on black.
double ink_of(const Shape& shape, double scale = 1) {
    Glyphs glyphs;
    Painter painter(glyphs.font());
    painter.begin(window, {{}, scale}, {});
    painter.paint(shape);
    double ink = 0;
    for (const std::uint32_t pixel : std::span(painter.pixels(), std::size_t{128} * 96))
        ink += (pixel & 0xFFU) / 255.0;
    return ink;
}

TEST_CASE("Shapes cover their true area, to a fraction of a pixel along the edge") {
    constexpr double pi = std::numbers::pi;
    CHECK(ink_of(Rect{box_around({40.3, 40.7}, {20, 20}), white, 10}) == near(100 * pi, 1.5));
    CHECK(ink_of(Rect{box_around({30.3, 20.7}, {20, 20}), white, 10}, 2) == near(400 * pi, 3));
    CHECK(ink_of(Rect{box_around({60.5, 40.25}, {50, 20}), white, 4}) == near(1000 - (4 - pi) * 16, 2));
    CHECK(ink_of(Stroke{{{10, 10}, 4, white}, {{70, 90}, 4, white}}) == near(400 + 4 * pi, 3));
    CHECK(ink_of(Triangle{{{{10, 10}, {70, 20}, {10, 50}}}, white}) == near(1200, 5));
}

TEST_CASE("A shape that is partly or far off the window paints only what is on it") {
    CHECK(ink_of(Rect{box_around({0, 0}, {20, 20}), white, 10}) == near(25 * std::numbers::pi, 1));
    CHECK(ink_of(Stroke{{{-1e12, 5}, 4, white}, {{-1e11, 1e12}, 4, white}}) == 0);
}

TEST_CASE("Text is drawn at its size, and a space draws nothing") {
    CHECK(ink_of(Text{"H", {4, 20}, 20, white}, 2) / ink_of(Text{"H", {4, 20}, 20, white}) == near(4, 0.6));
    CHECK(ink_of(Text{" ", {4, 20}, 20, white}) == 0);
}

TEST_CASE("Only where the picture changed is painted again") {
    ChangeFinder damage;
    const auto changes_with_ball_at = [&](Vec2 centre) {
        Canvas canvas;
        canvas.disc(centre, 4, white);
        return damage.find(canvas, std::array{area_of(canvas.shapes[0], {})}, window);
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
