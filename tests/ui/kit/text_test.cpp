#include "sdl/glyphs.hpp"
#include "testing.hpp"
#include "ui/kit/page.hpp"

namespace pong {
namespace {

std::vector<Text> lines_in(const Box& box, std::string_view words) {
    Glyphs font;
    Canvas canvas{.font = &font};
    draw_text(canvas, words, box, {20});
    std::vector<Text> lines;
    lines.reserve(canvas.shapes.size());
    for (const Shape& shape : canvas.shapes) lines.push_back(std::get<Text>(shape));
    for (const Text& line : lines) CHECK(line.width <= box.size().x + 0.01);
    return lines;
}

}  // namespace

TEST_CASE("Words wrap where there is room, then shrink, and are cut only when they can do neither") {
    constexpr std::string_view words = "The ball keeps its speed";
    const double width = lines_in({{}, {1000, 30}}, words).front().width;

    const std::vector<Text> wrapped = lines_in({{}, {0.8 * width, 60}}, words);
    REQUIRE(wrapped.size() == 2);
    CHECK(wrapped[0].text + " " + wrapped[1].text == words);
    CHECK(wrapped[0].size == 20);

    const Text shrunk = lines_in({{}, {0.8 * width, 30}}, words).at(0);
    CHECK(shrunk.text == words);
    CHECK(shrunk.size == 16);

    const Text cut = lines_in({{}, {0.5 * width, 30}}, words).at(0);
    CHECK(cut.size == least_text_size);
    CHECK(cut.text.ends_with("…"));
}

TEST_CASE("Blanks are filled by name, and what fills them stays text") {
    CHECK(tr("{b} after {a}", {{"a", 1}, {"b", "{a} {}"}}) == "{a} {} after 1");
    CHECK(tr_count("{count} life", "{count} lives", 1) == "1 life");
    CHECK(tr_count("{count} life", "{count} lives", 0) == "0 lives");
}

TEST_CASE("A unit of the canvas is at least a CSS pixel, and zooming a page always enlarges it") {
    double last_pixels = 0;
    for (const double zoom : {1.0, 1.1, 1.25, 1.5, 2.0, 3.0}) {
        const Vec2 window = Vec2{1920, 1080} / zoom;
        const Vec2 canvas = canvas_size_for(window, Growth::slowly);
        CHECK(canvas.x <= window.x);
        CHECK(1920 / canvas.x > 1.04 * last_pixels);
        last_pixels = 1920 / canvas.x;
    }
    CHECK(canvas_size_for({3840, 2160}, Growth::with_window) == Vec2{1280, 720});
}

}  // namespace pong
