#include "sdl/renderer.hpp"

#include "paint/painted.hpp"
#include "testing.hpp"

namespace pong {
namespace {

Canvas scattered_balls(double shift) {
    Canvas canvas;
    canvas.gradient(canvas.whole(), canvas.palette.background, canvas.palette.dusk);
    canvas.outline({{100, 100}, {700, 500}}, canvas.palette.accent, 12, 3);
    canvas.shapes.emplace_back(Clip{{{0, 0}, {900 + 10 * shift, 720}}});
    canvas.rect({{800, 200}, {1200, 400}}, canvas.palette.good, 20);
    for (int ball = 0; ball < 40; ++ball)
        canvas.disc({ball * 337 % 1280 + shift, ball * 101 % 720 - shift}, 9, canvas.palette.bright);
    return canvas;
}

constexpr PixelArea small_window{0, 0, 640, 360};
constexpr std::size_t small_window_pixels = std::size_t{640} * 360;

std::vector<std::uint32_t> pixels_shown(const Window& window) {
    std::vector<std::uint32_t> pixels(small_window_pixels);
    if (window.gpu() != nullptr) {
        SDL_RenderReadPixels(window.gpu(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                             4 * small_window.width());
    } else {
        std::copy_n(static_cast<const std::uint32_t*>(window.surface()->pixels), pixels.size(),
                    pixels.begin());
    }
    return pixels;
}

TEST_CASE("Repainting only the changes gives the same picture as painting it whole, with a GPU and without") {
    const RendererChoice choice = GENERATE(RendererChoice::software, RendererChoice::automatic);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");  // which stands in for a GPU
    const Window window({.window = {small_window.width(), small_window.height()}}, choice);
    REQUIRE((window.gpu() != nullptr) == (choice == RendererChoice::automatic));
    Renderer renderer(window);
    renderer.draw(scattered_balls(0));
    const Canvas canvas = scattered_balls(13.3);
    renderer.draw(canvas);

    CHECK(std::ranges::equal(pixels_shown(window), painted(canvas, 0.5, small_window)));
}

}  // namespace
}  // namespace pong
