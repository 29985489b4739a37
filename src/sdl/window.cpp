#include "sdl/window.hpp"

#include <filesystem>
#include <utility>

#include "sdl/ms_windows.hpp"
#include "sdl/x11.hpp"
#include "ui/kit/layout.hpp"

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

/// Asking OpenGL about the GPU loads 65 MiB of drivers for good. On Linux, a GPU is one of these devices.
bool may_have_a_gpu() {
    if (std::string_view(SDL_GetPlatform()) != "Linux") return true;
    std::error_code missing;
    for (const auto& device : std::filesystem::directory_iterator("/dev/dri", missing)) {
        if (device.path().filename().string().starts_with("renderD")) return true;
    }
    return std::filesystem::exists("/dev/nvidiactl", missing) || std::filesystem::exists("/dev/dxg", missing);
}

/// Without a GPU, OpenGL is imitated on the CPU at many times the cost of drawing in software.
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

/// Some of these are read only as video starts. The one in quotes is newer than the oldest SDL we build with.
Subsystem start_video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // A window's size is in the desktop's units, so that it is no smaller on a HiDPI screen.
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
    return {SDL_INIT_VIDEO, no_display};
}

}  // namespace

Window::Window(const Settings& settings, RendererChoice choice) : video_(start_video()) {
    require_display();
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr && !may_have_a_gpu())
        choice = RendererChoice::software;
    open(settings, choice);
    if (choice == RendererChoice::automatic && !is_on_a_gpu(gpu())) open(settings, RendererChoice::software);

    const SurfaceHandle icon(SDL_LoadBMP_RW(open_asset("icons/pong.bmp"), 1));
    SDL_SetWindowIcon(window_.get(), icon.get());
    SDL_SetWindowMinimumSize(window_.get(), 320, 320);
    SDL_StopTextInput();  // or an input method would take the keys
    SDL_ShowWindow(window_.get());
}

void Window::open(const Settings& settings, RendererChoice choice) {
    const WindowSize size = settings.window;
    SDL_Rect screen{0, 0, size.width, size.height};
    SDL_GetDisplayUsableBounds(0, &screen);
    // On X11 the window's surface would still go through OpenGL. Other systems have no other way.
    if (choice == RendererChoice::software && std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (settings.maximised) flags |= SDL_WINDOW_MAXIMIZED;
    gpu_.reset();
    window_.reset(
        checked(SDL_CreateWindow("Pong", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 std::min(size.width, screen.w), std::min(size.height, screen.h), flags),
                "cannot open a window"));
    if (choice == RendererChoice::automatic)
        gpu_.reset(
            SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
}

void Window::show_surface(std::span<const SDL_Rect> changes) const {
    SDL_UpdateWindowSurfaceRects(window_.get(), changes.data(), static_cast<int>(changes.size()));
}

void Window::follow(Settings& settings) {
    const bool x11_was_fullscreen = std::exchange(x11_is_fullscreen_, x11::is_fullscreen(window_.get()));
    const bool is_minimised = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
    if (x11_is_fullscreen_ != x11_was_fullscreen && x11_is_fullscreen_ != is_fullscreen_ && !is_minimised)
        settings.fullscreen = x11_is_fullscreen_;

    if (settings.fullscreen != is_fullscreen_) {
        SDL_SetWindowFullscreen(window_.get(), settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        x11_is_fullscreen_ = x11::is_fullscreen(window_.get());  // it may be undone before the next frame
    }
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    settings.fullscreen = is_fullscreen_ = (flags & SDL_WINDOW_FULLSCREEN) != 0;
    if (!is_fullscreen_ && !is_minimised) settings.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;

    // The size to remember is that of the plain window. A new size may arrive before the news that the window
    // was maximised, so it must last a moment to count. The whole screen's size can outlast full screen.
    constexpr Uint64 moment = 200;  // milliseconds
    SDL_Rect screen{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &screen);
    const bool fills_screen = size() == WindowSize{screen.w, screen.h};
    if (size() != last_size_ || fills_screen || settings.fullscreen || settings.maximised)
        unsettled_at_ = SDL_GetTicks64();
    last_size_ = size();
    if (SDL_GetTicks64() - unsettled_at_ >= moment) settings.window = last_size_;
}

void Window::set_pointer(PointerMode mode) {
    SDL_ShowCursor(mode == PointerMode::shown ? SDL_ENABLE : SDL_DISABLE);
    SDL_SetWindowMouseGrab(window_.get(), mode == PointerMode::captive ? SDL_TRUE : SDL_FALSE);
}

void Window::hold_off_screensaver(bool is_held_off) {
    if (is_held_off) {
        SDL_DisableScreenSaver();
    } else if (SDL_IsScreenSaverEnabled() == SDL_FALSE) {
        SDL_EnableScreenSaver();
        x11::resume_screensaver(window_.get());
    }
}

Vec2 Window::canvas_size() const {
    return canvas_size_for(Vec2{1.0 * size().width, 1.0 * size().height} / ms_windows::desktop_scale(),
                           Growth::with_window);
}

double Window::frame_seconds() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    // Vsync is reported even where nothing waits, so there is always a limit. It is a little above the
    // display's rate then, to leave the pacing to vsync where it does work.
    return 1.0 / (std::max(mode.refresh_rate, 60) + (gpu_ ? 2 : 0));
}

}  // namespace pong
