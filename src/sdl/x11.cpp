#include "sdl/x11.hpp"

#ifdef SDL_VIDEO_DRIVER_X11

#include <SDL_syswm.h>

#include <algorithm>
#include <optional>

namespace pong::x11 {
namespace {

/// The libraries are found at run time, as SDL finds them, so that the game starts on a system without them.
template <class Function>
Function* function_in(const char* library, const char* name) {
    void* loaded = SDL_LoadObject(library);
    return loaded != nullptr ? reinterpret_cast<Function*>(SDL_LoadFunction(loaded, name)) : nullptr;
}

std::optional<SDL_SysWMinfo> on_x11(SDL_Window* window) {
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11)
        return std::nullopt;
    return system;
}

}  // namespace

bool is_fullscreen(SDL_Window* window) {
    const std::optional<SDL_SysWMinfo> system = on_x11(window);
    if (!system) return false;
    static auto* const atom = function_in<decltype(XInternAtom)>("libX11.so.6", "XInternAtom");
    static auto* const get = function_in<decltype(XGetWindowProperty)>("libX11.so.6", "XGetWindowProperty");
    static auto* const release = function_in<decltype(XFree)>("libX11.so.6", "XFree");
    if (atom == nullptr || get == nullptr || release == nullptr) return false;

    Display* display = system->info.x11.display;
    constexpr long most_states = 32;
    Atom type = 0;
    int bits = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* bytes = nullptr;
    get(display, system->info.x11.window, atom(display, "_NET_WM_STATE", False), 0, most_states, False,
        XA_ATOM, &type, &bits, &count, &unread, &bytes);
    if (bytes == nullptr) return false;
    const auto* states = reinterpret_cast<const Atom*>(bytes);
    const bool is_listed =
        std::count(states, states + count, atom(display, "_NET_WM_STATE_FULLSCREEN", False)) > 0;
    release(bytes);
    return is_listed;
}

void resume_screensaver(SDL_Window* window) {
    const std::optional<SDL_SysWMinfo> system = on_x11(window);
    if (!system) return;
    static auto* const is_offered =
        function_in<int(Display*, int*, int*)>("libXss.so.1", "XScreenSaverQueryExtension");
    static auto* const suspend = function_in<void(Display*, int)>("libXss.so.1", "XScreenSaverSuspend");
    int unused = 0;
    if (is_offered != nullptr && suspend != nullptr &&
        is_offered(system->info.x11.display, &unused, &unused) != 0)
        suspend(system->info.x11.display, False);
}

}  // namespace pong::x11

#else

bool pong::x11::is_fullscreen(SDL_Window* /*window*/) {
    return false;
}
void pong::x11::resume_screensaver(SDL_Window* /*window*/) {}

#endif
