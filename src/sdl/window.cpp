#include "sdl/window.hpp"

#include "paint/painter.hpp"

namespace pong {
namespace {

constexpr const char* no_display = "there is no display to play on (`pong simulate` runs a game without one)";

/// With no display SDL still starts, on a driver that shows nothing.
void require_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver == "offscreen" || driver == "dummy") && (asked_for == nullptr || *asked_for == '\0'))
        throw std::runtime_error(no_display);
}

/// Without a GPU, OpenGL is imitated on the CPU at many times the cost of SDL's software renderer.
bool is_on_a_gpu(SDL_Renderer* renderer) {
    SDL_RendererInfo info;
    if (renderer == nullptr || SDL_GetRendererInfo(renderer, &info) != 0) return false;
    if (!std::string_view(info.name).starts_with("opengl")) return true;
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* device = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return device != nullptr && SDL_strstr(device, "llvmpipe") == nullptr &&
           SDL_strstr(device, "softpipe") == nullptr;
}

}  // namespace

Window::Window(const Settings& settings, RendererChoice choice) : video_(SDL_INIT_VIDEO, no_display) {
    require_display();
    open(settings.window, choice);
    if (choice == RendererChoice::automatic && !is_on_a_gpu(renderer()))
        open(settings.window, RendererChoice::software);
    checked(renderer(), "cannot open a window");

    const SurfaceHandle icon(SDL_LoadBMP_RW(open_asset("icons/pong.bmp"), 1));
    SDL_SetWindowIcon(window_.get(), icon.get());
    SDL_SetWindowMinimumSize(window_.get(), 480, 270);
    SDL_StopTextInput();  // or an input method would take the keys
    SDL_ShowWindow(window_.get());
}

void Window::open(WindowSize size, RendererChoice choice) {
    SDL_Rect screen{0, 0, size.width, size.height};
    SDL_GetDisplayUsableBounds(0, &screen);
    has_vsync_ = choice == RendererChoice::automatic;
    // On X11 the software renderer would still go through OpenGL. Other systems have no other way.
    if (!has_vsync_ && std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    renderer_.reset();
    window_.reset(SDL_CreateWindow("Pong", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   std::min(size.width, screen.w), std::min(size.height, screen.h),
                                   SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    renderer_.reset(SDL_CreateRenderer(
        checked(window_.get(), "cannot open a window"), -1,
        has_vsync_ ? SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC : SDL_RENDERER_SOFTWARE));
}

void Window::follow(Settings& settings) {
    if (settings.fullscreen != is_fullscreen_) {
        is_fullscreen_ = settings.fullscreen;
        SDL_SetWindowFullscreen(window_.get(), is_fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    } else if (!is_fullscreen_) {
        SDL_GetWindowSize(window_.get(), &settings.window.width, &settings.window.height);
    }
}

Vec2 Window::canvas_point(int x, int y) const {
    WindowSize size;  // in the units of mouse events, which on a HiDPI screen are not pixels
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    const Placement placement = Placement::within(size.width, size.height);
    return (Vec2{x + 0.5, y + 0.5} - placement.offset) / placement.scale;
}

double Window::frame_seconds() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    // Vsync is reported even where nothing waits, so there is always a limit. It is a little above the
    // display's rate then, to leave the pacing to vsync where it does work.
    return 1.0 / (std::max(mode.refresh_rate, 60) + (has_vsync_ ? 2 : 0));
}

}  // namespace pong
