#include "sdl/ms_windows.hpp"

#ifdef _WIN32

#include <SDL.h>
#include <windows.h>

#include <algorithm>

namespace pong::ms_windows {

double desktop_scale() {
    return GetDpiForSystem() / double{USER_DEFAULT_SCREEN_DPI};
}

/// SDL could do the scaling, but a picture drawn in software would then fill only a corner of the window.
WindowSize size_in_pixels(WindowSize wanted) {
    // The window opens in the middle of the screen, so it needs the same margin on opposite sides.
    RECT usable{};
    SystemParametersInfoW(SPI_GETWORKAREA, 0, &usable, 0);
    RECT frame{};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
    const auto room = [](int screen, LONG start, LONG end) {
        return static_cast<double>(screen - 2 * std::max(start, screen - end));
    };
    const double width =
        room(GetSystemMetrics(SM_CXSCREEN), usable.left - frame.left, usable.right - frame.right);
    const double height =
        room(GetSystemMetrics(SM_CYSCREEN), usable.top - frame.top, usable.bottom - frame.bottom);

    const double scale = std::min(
        {wanted == WindowSize{} ? desktop_scale() : 1.0, width / wanted.width, height / wanted.height});
    return {static_cast<int>(wanted.width * scale), static_cast<int>(wanted.height * scale)};
}

void pause_when_title_bar_is_held() {
    const auto watch = [](void* /*data*/, void* /*window*/, unsigned message, Uint64, Sint64) {
        if (message != WM_NCLBUTTONDOWN && message != WM_NCRBUTTONDOWN) return;
        SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
        SDL_PushEvent(&event);
    };
    SDL_SetWindowsMessageHook(watch, nullptr);
}

}  // namespace pong::ms_windows

#else

double pong::ms_windows::desktop_scale() {
    return 1;
}
pong::WindowSize pong::ms_windows::size_in_pixels(WindowSize wanted) {
    return wanted;
}
void pong::ms_windows::pause_when_title_bar_is_held() {}

#endif
