// Loaded with LD_PRELOAD, so that the released program is timed as it is. For each frame it prints when the
// frame began, which is when it first asked for events, and when it was shown, in monotonic seconds.

#include <SDL.h>
#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <optional>

namespace {

std::optional<double> began;

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void note_shown() {
    std::printf("%.6f %.6f\n", began.value_or(now()), now());
    began.reset();
}

}  // namespace

int SDL_PollEvent(SDL_Event* event) {
    static const auto real = reinterpret_cast<decltype(&SDL_PollEvent)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
    if (!began) began = now();
    return real(event);
}

void SDL_RenderPresent(SDL_Renderer* renderer) {
    static const auto real =
        reinterpret_cast<decltype(&SDL_RenderPresent)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    real(renderer);
    note_shown();
}

int SDL_UpdateWindowSurfaceRects(SDL_Window* window, const SDL_Rect* rects, int numrects) {
    static const auto real = reinterpret_cast<decltype(&SDL_UpdateWindowSurfaceRects)>(
        dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects"));
    const int result = real(window, rects, numrects);
    note_shown();
    return result;
}
