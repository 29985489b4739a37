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

    static void press(SDL_Scancode key, Uint16 held = KMOD_NONE) {
        SDL_Event event{.type = SDL_KEYDOWN};
        event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = held}};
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

TEST_CASE("Cmd+M does not mute the game") {
    LoopVisit visit;
    LoopVisit::press(SDL_SCANCODE_M, KMOD_LGUI);
    visit.loop->frame(0.01);
    CHECK_FALSE(visit.app().settings.muted);
}

TEST_CASE("The screensaver waits only while a game runs") {
    LoopVisit visit;
    visit.loop->frame(0.01);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    LoopVisit::press(SDL_SCANCODE_SPACE);
    visit.loop->frame(0.01);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE("The arrow is hidden while the mouse steers, and comes back in a pause") {
    LoopVisit visit;
    visit.point({300, 300});
    visit.loop->frame(0.01);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);
    LoopVisit::press(SDL_SCANCODE_SPACE);
    visit.loop->frame(0.01);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
}

TEST_CASE("A HiDPI screen is asked for a window of the usual size") {
    const LoopVisit visit;
    CHECK(SDL_GetHintBoolean("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", SDL_TRUE) == SDL_FALSE);
    // On Windows we scale the window ourselves, since with SDL's scaling the picture fills only a corner.
    CHECK(SDL_GetHintBoolean("SDL_WINDOWS_DPI_SCALING", SDL_FALSE) == SDL_FALSE);
}

}  // namespace
}  // namespace pong
