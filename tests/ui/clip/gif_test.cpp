#include "storage/exports/gif.hpp"

#include "paint/painter.hpp"
#include "testing.hpp"
#include "ui/clip/gif_reading.hpp"

namespace pong {
namespace {

TEST_CASE("A GIF of few colours is exact, and a picture that stands still is one frame") {
    std::vector<Rgb> first(std::size_t{40} * 30);
    for (std::size_t place = 0; place < first.size(); ++place)
        first[place] = static_cast<Rgb>(place % 255 * 0x00F305);
    std::vector<Rgb> second = first;
    std::swap(second[45], second[333]);
    ColourCensus census;
    census.add(first);
    GifWriter writer(40, 30, census.choose(GifWriter::most_colours));
    for (const auto* picture : {&first, &first, &first, &second}) {
        writer.show(*picture);
        writer.wait(2);
    }
    const std::string bytes = writer.finish();
    CHECK(bytes.starts_with("GIF89a"));

    GifReading gif(bytes);
    CHECK((gif.next() && gif.picture == first && gif.hundredths == 6));
    CHECK((gif.next() && gif.picture == second && gif.hundredths == 8));
    CHECK_FALSE(gif.next());
}

TEST_CASE("A palette made for a sky with a glowing sun keeps close to it, and exactly to a paddle") {
    Canvas canvas{.size = {640, 360}};
    canvas.gradient(canvas.whole(), {0x1A, 0x10, 0x30}, {0x6A, 0x28, 0x50});
    canvas.shapes.emplace_back(Glow{{440, 260}, 200, {0xFF, 0x90, 0x60, 150}});
    canvas.disc({440, 260}, 46, {0xB8, 0x55, 0x62});
    canvas.rect({{40, 100}, {48, 160}}, {0x56, 0xB4, 0xE9}, 4);
    const PixelArea area{0, 0, 640, 360};
    Painter painter;
    painter.begin(canvas, 1, area);
    for (const Shape& shape : canvas.shapes) painter.paint_within(shape, area);
    const std::span<const Rgb> painted(painter.pixels(), std::size_t{640} * 360);

    ColourCensus census;
    census.add(painted);
    const std::vector<Rgb> palette = census.choose(GifWriter::most_colours);
    ColourMatcher matcher(palette);
    std::size_t misses = 0;  // of more than a hundredth of the whole scale
    for (const Rgb pixel : painted) {
        const Rgb shown = palette[matcher.index_of(pixel)];
        for (std::size_t channel = 0; channel < 3; ++channel)
            misses += std::abs(channel_of(pixel, channel) - channel_of(shown, channel)) > 2 ? 1U : 0U;
    }
    CHECK(misses < painted.size() * 3 / 100);
    CHECK(palette[matcher.index_of(0x56B4E9)] == 0x56B4E9);
}

}  // namespace
}  // namespace pong
