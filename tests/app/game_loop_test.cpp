#include "app/game_loop.hpp"

#include "ui/visit.hpp"

namespace pong {
namespace {

/// The real loop, on SDL's drivers that have no window and no sound.
struct LoopVisit : Visit {
    LoopVisit() : Visit(court_named("classic")) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        loop.emplace(screens, RendererChoice::software);
    }

    static void press(SDL_Scancode key) {
        SDL_Event event{.type = SDL_KEYDOWN};
        event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}};
        SDL_PushEvent(&event);
    }

    std::optional<GameLoop> loop;
};

TEST_CASE("A second holds 120 ticks at any frame rate") {
    const int frames = GENERATE(16, 64, 256);
    LoopVisit visit;
    for (int frame = 0; frame < frames; ++frame) visit.loop->frame(1.0 / frames);
    CHECK(visit.match().tick == 120);
}

TEST_CASE("A key moves the paddle in the frame that reads it") {
    LoopVisit visit;
    LoopVisit::press(SDL_SCANCODE_UP);
    visit.loop->frame(0.01);
    CHECK(visit.paddle().y > 300);
}

TEST_CASE("A frame returns during a pause, and the paused time is not played afterwards") {
    LoopVisit visit;
    LoopVisit::press(SDL_SCANCODE_SPACE);
    for (int frame = 0; frame < 5; ++frame) visit.loop->frame(60);
    LoopVisit::press(SDL_SCANCODE_SPACE);
    visit.loop->frame(0.01);
    CHECK(visit.match().tick == 1);
}

TEST_CASE("After a stall the loop plays a tenth of a second, and drops the rest") {
    LoopVisit visit;
    visit.loop->frame(3600);
    CHECK(visit.match().tick == 12);
}

}  // namespace
}  // namespace pong
